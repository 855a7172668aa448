mod books;
mod pdn;
mod which_game;
