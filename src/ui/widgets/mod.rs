//! Pieces that several screens share.

mod chrome;
mod footer;
mod menu;

pub(crate) use chrome::{
    FOOTER, HEADER, backdrop, banner, bar, meter, page, panel, paragraph_height, well,
};
pub(crate) use footer::{Prompt, footer};
pub(crate) use menu::{Menu, Picked, ROW, Row, cycle};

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
