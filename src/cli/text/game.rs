//! One game in the terminal.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::Instant;

use super::board;
use super::command::{Command, HELP};
use super::console::Console;
use crate::cli::legend;
use crate::generate::NoGuessError;
use crate::grid::Pos;
use crate::play::{Input, Millis, PlayEvent, Played, Session, Setup, Unranked, seconds};
use crate::records::Finished;
use crate::rules::{Move, Outcome, Status, Tile};
use crate::solver::{self, Advice, Judgement};

/// Takes moves until the game ends or the player leaves.
pub(super) fn play(session: &mut Session, console: &mut Console) -> io::Result<()> {
    let mut game = TextGame {
        time_before: session.now(),
        session,
        console,
        clock: Instant::now(),
    };
    let rules = game.rules();
    game.print_board()?;
    writeln!(
        game.console,
        "{rules}Type COL ROW to dig, f COL ROW to flag, hint, undo, help or q."
    )?;
    while !game.session.is_over() {
        let line = game.console.ask("> ")?;
        game.session.advance(game.now());
        let shape = game.session.round().game().shape();
        match line.map_or(Ok(Command::Quit), |line| Command::read(&line, shape)) {
            Ok(Command::Dig(pos)) => game.dig(pos)?,
            Ok(Command::Flag(pos)) => game.make(pos, Input::Mark(Some(pos)))?,
            Ok(Command::Hint) => game.hint()?,
            Ok(Command::Undo) => game.undo()?,
            Ok(Command::Help) => write!(game.console, "{HELP}\n{rules}")?,
            Ok(Command::Show) => game.print_board()?,
            Ok(Command::Quit) => break,
            Err(explanation) => writeln!(game.console, "{explanation}")?,
        }
    }
    Ok(())
}

pub(super) fn print_result(
    session: &Session,
    game: &Finished,
    console: &mut Console,
) -> io::Result<()> {
    let round = session.round();
    let summary = game.summary();
    let time = seconds(summary.time);
    let board = board::draw(round.game(), console.has_colour());
    console.print_coloured(&format!("\n{board}\n"))?;

    let bbbv = summary.bbbv;
    let mut figures = Vec::new();
    if let Some(verdict) = game.verdict() {
        writeln!(
            console,
            "BOOM! You lost after {time} s. {}",
            board::LOSS_LEGEND
        )?;
        let lead = match verdict.judgement {
            Judgement::NeedlessGuess => "You could have dug",
            _ => "The mine at",
        };
        print_advice(lead, &verdict.advice, console)?;
        figures.push(format!("3BV {} of {}", bbbv.solved, bbbv.total));
    } else {
        writeln!(console, "You won in {time} s!")?;
        figures.push(format!("3BV {}", bbbv.total));
    }
    figures.extend(summary.speed().map(|speed| format!("3BV/s {speed:.2}")));
    figures.push(format!("clicks {}", summary.clicks.total()));
    figures.extend(summary.efficiency().map(|ioe| format!("IOE {ioe:.2}")));
    figures.extend(summary.no_flags.then(|| "NF".to_owned()));
    let is_fair = matches!(session.setup(), Setup::Fair(_));
    figures.extend(is_fair.then(|| format!("rescues {}", round.rescues())));
    writeln!(console, "{}", figures.join(", "))?;

    match session.unranked().filter(|_| summary.status == Status::Won) {
        Some(_) if session.recording().took_back_a_move() => {
            writeln!(console, "A game with undo does not rank.")
        }
        Some(Unranked::Helped) => writeln!(console, "A game with hints does not rank."),
        Some(_) => writeln!(console, "A known board does not rank."),
        None => Ok(()),
    }
}

struct TextGame<'a> {
    session: &'a mut Session,
    console: &'a mut Console,
    clock: Instant,
    /// The game had run this long when the clock last started, after a loss or a ruling.
    time_before: Millis,
}

impl TextGame<'_> {
    fn now(&self) -> Millis {
        self.time_before + self.clock.elapsed().as_millis() as Millis
    }

    fn rules(&self) -> String {
        let game = self.session.round().game();
        // A board from a file has its hidden numbers already, and any other has only their share.
        let recipe = self.session.setup().recipe();
        let will_hide = recipe.is_some_and(|recipe| recipe.hidden_per_million() > 0);
        let has_hidden = game.minefield().hidden().next().is_some();
        legend::rules(game.shape(), will_hide || has_hidden)
    }

    fn print_board(&mut self) -> io::Result<()> {
        let round = self.session.round();
        let board = board::draw(round.game(), self.console.has_colour());
        let mines = round
            .mines_left()
            .map_or("?".into(), |left| left.to_string());
        let time = round.time(self.session.now()) / 1000;
        writeln!(self.console, "\nMines left: {mines}   Time: {time} s")?;
        self.console.print_coloured(&board)
    }

    fn dig(&mut self, pos: Pos) -> io::Result<()> {
        if self.session.round().game().is_open(pos) {
            return self.make(pos, Input::Chord(pos));
        }
        let input = Input::Dig(Some(pos));
        let game = self.session.recording();
        if let Setup::NoGuess(board, logic) = &game.setup
            && self.session.round().needs_mines_for(input).is_some()
        {
            let go_on = |_| match self.console.is_interrupted() {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            };
            let field = board.recipe.no_guess(*logic, pos, game.seed, go_on);
            if field == Err(NoGuessError::Cancelled) {
                return Ok(());
            }
            if let Err(error) = &field {
                writeln!(self.console, "This is an ordinary board: {error}.")?;
            }
            *self.session = self.session.dealt(field.ok());
        }
        self.make(pos, input)
    }

    fn make(&mut self, pos: Pos, input: Input) -> io::Result<()> {
        let now = self.now();
        self.session.apply(now, Input::Cursor(pos));
        let mut events = self.session.apply(now, input);
        if self.session.is_waiting() {
            events = self.session.rule_now();
            (self.time_before, self.clock) = (self.session.now(), Instant::now());
        }
        if let Some(PlayEvent::Spared(cells)) = events.last() {
            let cells = Vec::from_iter(cells.iter().map(Pos::to_string)).join(" and ");
            writeln!(
                self.console,
                "A forced guess: the mines were moved to leave {cells} safe."
            )?;
        }
        let tile = self.session.round().game().tile(pos);
        let played = events.into_iter().find_map(PlayEvent::played);
        match played.and_then(|played| refusal(&played, tile)) {
            Some(reason) => writeln!(self.console, "Nothing changed at {pos}: {reason}."),
            None if self.session.is_over() => Ok(()),
            None => self.print_board(),
        }
    }

    fn undo(&mut self) -> io::Result<()> {
        if self.session.apply(self.now(), Input::Undo).is_empty() {
            return writeln!(self.console, "There is no move to take back.");
        }
        self.print_board()
    }

    fn hint(&mut self) -> io::Result<()> {
        if !self.session.round().is_laid() {
            return writeln!(
                self.console,
                "Dig anywhere: the mines are laid at the first dig."
            );
        }
        self.session
            .apply(self.now(), Input::Unrank(Unranked::Helped));
        let game = self.session.round().game();
        let advice = solver::hint(&game.view(), &game.flags(), self.session.cursor().cell);
        print_advice("Look at", &advice, self.console)
    }
}

fn refusal(played: &Played, tile: Tile) -> Option<&'static str> {
    Some(match (&played.outcome, played.action, tile) {
        (Outcome::Opened { .. } | Outcome::Marked(_), ..) => return None,
        (Outcome::OutOfFlags, ..) => "every flag is in use",
        (Outcome::Mismatch, ..) => "the flags around this number do not match it",
        (Outcome::Ignored, Move::Mark(_), _) => "it is open already",
        (Outcome::Ignored, _, Tile::Flag) => "it is flagged, and f changes that",
        (Outcome::Ignored, _, Tile::Question) => "it has a question mark, and f clears that",
        (Outcome::Ignored, _, Tile::Hidden) => "its number is hidden, so it cannot chord",
        (Outcome::Ignored, ..) => "it is open, with nothing left to open around it",
    })
}

/// The window highlights the cells that the sentence speaks of. Here they are listed.
fn print_advice(lead: &str, advice: &Advice, console: &mut Console) -> io::Result<()> {
    const MOST_LISTED: usize = 8;
    match advice.target {
        Some(pos) => writeln!(console, "{lead} {pos}: {advice}")?,
        None => writeln!(console, "{advice}")?,
    }
    for (label, cells) in [("Numbers", &advice.numbers), ("These", &advice.related)] {
        let listed: Vec<String> = cells.iter().take(MOST_LISTED).map(Pos::to_string).collect();
        let more = if cells.len() > MOST_LISTED {
            " ..."
        } else {
            ""
        };
        if !listed.is_empty() {
            writeln!(console, "  {label}: {}{more}", listed.join("  "))?;
        }
    }
    Ok(())
}
