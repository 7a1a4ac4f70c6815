//! Code shared by the tools in `src/bin`.
