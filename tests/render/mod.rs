//! `print`, and the drawings that it, the workbench and the terminal share.

mod books;
mod marks;
mod pages;
mod pdf;
mod singles;
mod support;
