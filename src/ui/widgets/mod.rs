//! Pieces that several screens share.

mod card;
mod chooser;
mod chrome;
mod footer;
mod honour;
mod letters;
mod menu;
mod miniature;
mod page;

pub(crate) use card::{Card, Picture, face as card_face};
pub(crate) use chooser::Chooser;
pub(crate) use chrome::{
    ALERT, FOOTER, HEADER, alert, backdrop, banner, bar, meter, panel, paragraph_height, well,
};
pub(crate) use footer::{Prompt, footer};
pub(crate) use honour::{Honour, MEDAL, result_of};
pub(crate) use letters::{LETTER_HEIGHT, Paint, letters_width};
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
