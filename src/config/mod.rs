//! The player's settings: text in, values and problems out.

pub(crate) fn parse_window_size(text: &str) -> Result<(u32, u32), String> {
    let sides = text.split_once('x');
    sides
        .and_then(|(width, height)| Some((width.parse().ok()?, height.parse().ok()?)))
        .ok_or_else(|| "write a size such as 640x480".to_owned())
}
