//! The window's app, run with no display, GPU or sound card.

mod coach;
mod computer;
mod dialogs;
mod ending;
mod family;
mod files;
mod games;
mod languages;
mod online;
mod player;
mod puzzles;
mod screen_reader;
mod screens;
mod tictactoe;
mod training;
mod zoom;
