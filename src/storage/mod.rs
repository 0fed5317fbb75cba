//! Where files live, and how they are read and written without loss.
