//! Adds, changes and removes a custom difficulty.

use crate::config::{Difficulty, Edit};
use crate::generate::{BoardSpec, Mines, Recipe};
use crate::gfx::Role;
use crate::grid::{Shape, Size};
use crate::input::Action;
use crate::solver::Grade;
use crate::ui::screens::dialogs::dialog::{Confirmed, Dialog};
use crate::ui::screens::dialogs::entry::{Entry, Typed};
use crate::ui::widgets::{Menu, Picked, Prompt, Row, cycle};
use crate::ui::{Context, Message, Painter, Screen, World};

pub(in crate::ui::screens) struct Editor {
    /// The name that it has in the config now, if it is there.
    replacing: Option<String>,
    draft: Difficulty,
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Name,
    Width,
    Height,
    Mines,
    Logic,
    Save,
    Delete,
}

const GRADES: [(Grade, &str); 4] = [
    (Grade::Single, "one number at a time"),
    (Grade::Pair, "two numbers together"),
    (Grade::Several, "several numbers together"),
    (Grade::Count, "any logic, counting mines too"),
];
/// One percent, as a chance in a million.
const PERCENT: u32 = 10_000;

impl Editor {
    pub(in crate::ui::screens) fn new(world: &World) -> Self {
        let mut names = (1..).map(|number| format!("Custom {number}"));
        let name = names.find(|name| world.config().difficulty(name).is_err());
        let draft = Difficulty::new(name.unwrap_or_default(), BoardSpec::of(20, 12, 40).into());
        Self {
            replacing: None,
            draft,
            menu: Menu::at(1),
        }
    }

    pub(in crate::ui::screens) fn on(draft: Difficulty) -> Self {
        Self {
            replacing: Some(draft.name.clone()),
            draft,
            menu: Menu::at(1),
        }
    }

    fn rows(&self) -> Vec<Row<Field>> {
        let number = |field, label| Row::new(field, label).choice(self.number(field).to_string());
        let (mines, density) = match self.draft.recipe.mines() {
            Mines::Count(count) => {
                let share = 100.0 * f64::from(count) / f64::from(self.draft.recipe.size().cells());
                (
                    "Mines",
                    format!("{share:.1}% of the cells. Expert has 20.6%."),
                )
            }
            Mines::PerMillion(_) => (
                "Mine chance %",
                "Each cell is rolled on its own.".to_owned(),
            ),
        };
        let logic = GRADES[self.grade()].1;
        let mut rows = vec![
            Row::new(Field::Name, "Name").note(&self.draft.name),
            number(Field::Width, "Width").help("From 1 to 1000. Select it to type a number."),
            number(Field::Height, "Height").help("From 1 to 1000. Select it to type a number."),
            number(Field::Mines, mines).help(density),
            Row::new(Field::Logic, "Logic")
                .choice(self.draft.logic.name())
                .help(format!("No-guess boards may need {logic}.")),
            Row::new(Field::Save, "SAVE").role(Role::Good),
        ];
        rows.extend(
            self.replacing
                .as_ref()
                .map(|_| Row::new(Field::Delete, "DELETE").role(Role::Danger)),
        );
        rows
    }

    fn grade(&self) -> usize {
        GRADES
            .iter()
            .position(|&(grade, _)| grade == self.draft.logic)
            .unwrap_or(0)
    }

    fn number(&self, field: Field) -> u32 {
        let spec = &self.draft.recipe;
        match (field, spec.mines()) {
            (Field::Width, _) => spec.size().width().into(),
            (Field::Height, _) => spec.size().height().into(),
            (_, Mines::Count(count)) => count,
            (_, Mines::PerMillion(chance)) => chance / PERCENT,
        }
    }

    /// Keeps the board valid: the mines give way when it shrinks.
    fn set(&mut self, field: Field, number: u32) {
        let number_for = |wanted| {
            if field == wanted {
                number
            } else {
                self.number(wanted)
            }
        };
        let side = |wanted| number_for(wanted).clamp(1, Size::MAX_SIDE.into()) as u16;
        let size = Size::of(side(Field::Width), side(Field::Height));
        let mines = match self.draft.recipe.mines() {
            Mines::Count(_) => Mines::Count(number_for(Field::Mines).min(size.cells() - 1).max(1)),
            Mines::PerMillion(_) if field == Field::Mines => {
                Mines::PerMillion(number.clamp(1, 99) * PERCENT)
            }
            unchanged => unchanged,
        };
        let (old, hidden) = (
            self.draft.recipe.shape(),
            self.draft.recipe.hidden_per_million(),
        );
        let cells = if old.has_holes() {
            old.clone()
        } else {
            Shape::from(size)
        };
        if let Ok(shape) = cells.with_grid(old.kind(), old.wraps())
            && let Ok(spec) = Recipe::new(shape, mines).and_then(|it| it.with_hidden(hidden))
        {
            self.draft.set_recipe(spec);
        }
    }

    fn pick(&mut self, picked: Picked<Field>, stride: i32, cx: &mut Context) {
        match picked.id {
            Field::Name => cx.open(Entry::name(&self.draft.name)),
            Field::Logic => {
                self.draft.logic = GRADES[cycle(self.grade(), picked.onward(), GRADES.len())].0
            }
            Field::Save => self.save(cx),
            Field::Delete => {
                let dialog = Dialog::new("Delete it?", "Its high scores are kept.");
                cx.open(dialog.or("KEEP IT").option("DELETE", Confirmed));
            }
            Field::Width if picked.step == 0 => {
                cx.open(Entry::number("Width", self.number(picked.id)))
            }
            Field::Height if picked.step == 0 => {
                cx.open(Entry::number("Height", self.number(picked.id)))
            }
            Field::Mines if picked.step == 0 => {
                cx.open(Entry::number("Mines", self.number(picked.id)))
            }
            field => self.set(
                field,
                self.number(field)
                    .saturating_add_signed(picked.step * stride),
            ),
        }
    }

    fn save(&self, cx: &mut Context) {
        let namesake = cx.world.config().difficulty(&self.draft.name).ok();
        if let Some(other) = namesake.filter(|other| Some(&other.name) != self.replacing.as_ref()) {
            return cx.notify(format!(
                "There is already a difficulty called {}.",
                other.name
            ));
        }
        cx.edit(Edit::PutDifficulty {
            replacing: self.replacing.clone(),
            difficulty: self.draft.clone(),
        });
        cx.close();
    }
}

impl Screen for Editor {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        let rows = self.rows();
        let stride = match message {
            Message::Stride(stride) if stride.repeats > 15 => 10,
            _ => 1,
        };
        match (message.reply(), self.menu.current(&rows)) {
            (Some(Typed(name)), Some(Field::Name)) => self.draft.name.clone_from(name),
            (Some(Typed(digits)), Some(&field)) => self.set(field, digits.parse().unwrap_or(1)),
            _ if matches!(message.reply(), Some(Confirmed)) => {
                cx.edit(Edit::RemoveDifficulty(
                    self.replacing.clone().unwrap_or_default(),
                ));
                cx.close();
            }
            _ => {
                if let Some(picked) = self.menu.handle(&rows, &message, cx) {
                    self.pick(picked, stride, cx);
                }
            }
        }
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        self.menu
            .draw_page(painter, world, "Your board", &self.rows());
    }

    fn prompts(&self, _: &World) -> Vec<Prompt> {
        vec![
            Prompt(Action::Confirm, "SELECT"),
            Prompt(Action::Left, "CHANGE"),
            Prompt(Action::Back, "CANCEL"),
        ]
    }
}
