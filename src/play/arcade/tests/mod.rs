mod course;
mod driver;
mod endless;
mod expedition;
mod gear;
mod tricks;
