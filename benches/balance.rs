//! Plays the arcade mode with simulated players: `cargo bench --features bench --bench balance`.

fn main() {
    sapper::bench::balance();
    sapper::bench::arcade_speed();
    sapper::bench::jump_presses();
}
