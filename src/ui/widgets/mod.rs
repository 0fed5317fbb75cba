//! Pieces that several screens share.

#[allow(dead_code)]
mod card;
#[allow(dead_code)]
mod chooser;
mod chrome;
mod footer;
#[allow(dead_code)]
mod letters;
mod menu;
mod page;

pub(crate) use card::{Card, Picture, face as card_face};
pub(crate) use chooser::Chooser;
pub(crate) use chrome::{
    FOOTER, HEADER, backdrop, banner, bar, meter, panel, paragraph_height, well,
};
pub(crate) use footer::{Prompt, footer};
#[allow(unused_imports)]
pub(crate) use letters::{LETTER_HEIGHT, Paint, letters_width};
#[allow(unused_imports)]
pub(crate) use menu::{Menu, Picked, ROW, Row, cycle, row_height};
pub(crate) use page::{draw_help, help_height, page, page_of_width};

use crate::gfx::Icon;
use crate::play::Device;

pub(crate) fn device_icon(device: Device) -> Icon {
    match device {
        Device::Pad => Icon::Pad,
        Device::Keys => Icon::Keys,
        Device::Touch => Icon::Touch,
        Device::Mouse => Icon::Mouse,
    }
}
