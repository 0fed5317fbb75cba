//! Cues and tunes, and the synthesiser that plays them.
