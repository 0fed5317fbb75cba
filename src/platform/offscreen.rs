//! The game's renderer on a surface in memory, for tests and benchmarks.

use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;

use super::renderer::Renderer;
use crate::gfx::{Frame, Point, Rotation};

/// Lends `work` a function that draws a frame, and returns the last one drawn as RGB bytes.
pub(crate) fn render(
    size: Point,
    rotation: Rotation,
    work: impl FnOnce(&mut dyn FnMut(&Frame)),
) -> Result<Vec<u8>, String> {
    let size = rotation.size(size);
    let surface = Surface::new(size.x as u32, size.y as u32, PixelFormatEnum::RGB888)?;
    let mut canvas = surface.into_canvas()?;
    let textures = canvas.texture_creator();
    let mut renderer = Renderer::new(&textures);
    let mut outcome = Ok(());
    work(&mut |frame| {
        outcome = outcome
            .clone()
            .and(renderer.draw(&mut canvas, frame, rotation));
        canvas.present();
    });
    outcome?;
    canvas.read_pixels(None, PixelFormatEnum::RGB24)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::VariantArray;

    use super::*;
    use crate::app::Start;
    use crate::app::harness::Harness;
    use crate::gfx::Rect;

    #[test]
    fn a_turned_picture_is_the_upright_one_pixel_for_pixel() {
        let size = Point::new(640, 480);
        let mut player = Harness::new(Harness::world("", (size.x, size.y)), Start::Title);
        player.keys("Return Down Down Return Space");
        player.wait(2_000);
        let frame = player.app.frame();
        let picture = |rotation| render(size, rotation, |draw| draw(frame)).unwrap();
        let upright = picture(Rotation::Upright);
        assert!(upright.chunks(3).collect::<HashSet<_>>().len() > 15);

        for &rotation in &Rotation::VARIANTS[1..] {
            let turned = picture(rotation);
            for (pixel, index) in upright.chunks(3).zip(0..) {
                let at = rotation.rect(Rect::new(index % size.x, index / size.x, 1, 1), size);
                let offset = (at.y * rotation.size(size).x + at.x) as usize * 3;
                assert_eq!(pixel, &turned[offset..offset + 3], "{rotation:?} at {at:?}");
            }
        }
    }
}
