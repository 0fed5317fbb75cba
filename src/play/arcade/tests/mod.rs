mod driver;
mod endless;
mod expedition;
