//! Scores, statistics, saves, replays and community files: bytes to values and back.
