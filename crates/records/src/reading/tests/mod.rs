mod books;
mod damage;
mod pdn;
mod positions;
mod prose;
mod which_game;
