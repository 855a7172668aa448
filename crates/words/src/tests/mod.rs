mod choosing;
mod messages;
mod phrases;
mod pseudo;
