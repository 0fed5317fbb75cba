//! Times drawing and flooding: `cargo bench --features bench --bench frames`.

fn main() {
    sapper::bench::frame_speed();
    sapper::bench::flood_speed();
}
