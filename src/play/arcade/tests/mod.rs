mod cabinet;
mod endless;
mod expedition;
