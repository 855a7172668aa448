//! Searches and their results as JSON. A move goes as its text.
//!
//! Both ends are always of one release, so this is no stored format.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use shashki_engines::search::{SearchResult, Stop};
use shashki_game::{Game, Intent, Move};
use shashki_learn::{Answer, Clue, Review, ScoredLine};
use shashki_print::Bitmap;
use shashki_words::{Detail, Language, Phrase, say};

use super::sent_game::SentGame;
use super::{
    AnalysePosition, ChooseMove, ConsiderDraw, DrawBitmap, FindClue, FindHint, JudgeTry, Print,
    ReviewGame, Search,
};

#[derive(Serialize, Deserialize)]
struct Request<S> {
    name: String,
    search: S,
    game: SentGame,
}

pub fn request<S: Search>(search: S, game: &Game) -> String {
    let game = SentGame::new(game, search.task());
    json(&Request { name: S::NAME.to_owned(), search, game })
}

/// Runs the search that the request asks for, and posts each reply.
pub fn serve(request: &str, post: &dyn Fn(String)) -> Result<(), String> {
    let request: Request<serde_json::Value> =
        serde_json::from_str(request).map_err(|error| error.to_string())?;
    match request.name.as_str() {
        AnalysePosition::NAME => serve_as::<AnalysePosition>(request, post),
        ChooseMove::NAME => serve_as::<ChooseMove>(request, post),
        ConsiderDraw::NAME => serve_as::<ConsiderDraw>(request, post),
        DrawBitmap::NAME => serve_as::<DrawBitmap>(request, post),
        FindClue::NAME => serve_as::<FindClue>(request, post),
        FindHint::NAME => serve_as::<FindHint>(request, post),
        JudgeTry::NAME => serve_as::<JudgeTry>(request, post),
        Print::NAME => serve_as::<Print>(request, post),
        ReviewGame::NAME => serve_as::<ReviewGame>(request, post),
        other => Err(format!("no search is called {other}")),
    }
}

fn serve_as<S: Search>(
    request: Request<serde_json::Value>,
    post: &dyn Fn(String),
) -> Result<(), String> {
    let search: S = serde_json::from_value(request.search).map_err(|error| error.to_string())?;
    let game = &request.game.game().ok_or("its game cannot be read")?;
    let send = |reply: Reply<S::Progress, S::Output>| post(json(&reply.to_plain(game)));
    let output = search.run(game, &Stop::default(), &|progress| send(Reply::Progress(progress)));
    output.map(Reply::Output).into_iter().for_each(send);
    Ok(())
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("there are no map keys to refuse")
}

#[derive(Serialize, Deserialize)]
pub enum Reply<Progress, Output> {
    Progress(Progress),
    Output(Output),
}

impl<Progress: Wire, Output: Wire> Reply<Progress, Output> {
    pub fn read(text: &str, game: &Game) -> Option<Self> {
        Some(match serde_json::from_str(text).ok()? {
            Reply::Progress(plain) => Self::Progress(Progress::from_plain(plain, game)?),
            Reply::Output(plain) => Self::Output(Output::from_plain(plain, game)?),
        })
    }

    fn to_plain(&self, game: &Game) -> Reply<Progress::Plain, Output::Plain> {
        match self {
            Self::Progress(progress) => Reply::Progress(progress.to_plain(game)),
            Self::Output(output) => Reply::Output(output.to_plain(game)),
        }
    }
}

/// A result that can be read back by whoever has the game that it is about.
pub trait Wire: Sized {
    type Plain: Serialize + DeserializeOwned;

    fn to_plain(&self, game: &Game) -> Self::Plain;
    fn from_plain(plain: Self::Plain, game: &Game) -> Option<Self>;
}

macro_rules! plain_already {
    ($($plain:ty),*) => {$(
        impl Wire for $plain {
            type Plain = Self;

            fn to_plain(&self, _: &Game) -> Self {
                self.to_owned()
            }

            fn from_plain(plain: Self, _: &Game) -> Option<Self> {
                Some(plain)
            }
        }
    )*};
}
plain_already!((), bool, u8, f32, Bitmap);

impl<T: Wire, E: Wire> Wire for Result<T, E> {
    type Plain = Result<T::Plain, E::Plain>;

    fn to_plain(&self, game: &Game) -> Self::Plain {
        self.as_ref().map(|value| value.to_plain(game)).map_err(|error| error.to_plain(game))
    }

    fn from_plain(plain: Self::Plain, game: &Game) -> Option<Self> {
        match plain {
            Ok(value) => T::from_plain(value, game).map(Ok),
            Err(error) => E::from_plain(error, game).map(Err),
        }
    }
}

impl<T: Wire> Wire for Option<T> {
    type Plain = Option<T::Plain>;

    fn to_plain(&self, game: &Game) -> Self::Plain {
        self.as_ref().map(|value| value.to_plain(game))
    }

    fn from_plain(plain: Self::Plain, game: &Game) -> Option<Self> {
        plain.map_or(Some(None), |plain| T::from_plain(plain, game).map(Some))
    }
}

impl<T: Wire> Wire for Vec<T> {
    type Plain = Vec<T::Plain>;

    fn to_plain(&self, game: &Game) -> Self::Plain {
        self.iter().map(|value| value.to_plain(game)).collect()
    }

    fn from_plain(plain: Self::Plain, game: &Game) -> Option<Self> {
        plain.into_iter().map(|plain| T::from_plain(plain, game)).collect()
    }
}

impl<T: Wire + Clone> Wire for SearchResult<T> {
    type Plain = SearchResult<T::Plain>;

    fn to_plain(&self, game: &Game) -> Self::Plain {
        self.clone().map(|choice| choice.to_plain(game))
    }

    fn from_plain(plain: Self::Plain, game: &Game) -> Option<Self> {
        let SearchResult { choice, verdict, depth, nodes } = plain;
        Some(Self { choice: T::from_plain(choice, game)?, verdict, depth, nodes })
    }
}

impl Wire for Intent {
    type Plain = String;

    fn to_plain(&self, _: &Game) -> String {
        match self {
            Self::Move(chosen) => chosen.to_string(),
            Self::Flick(flick) => flick.to_string(),
        }
    }

    fn from_plain(text: String, game: &Game) -> Option<Self> {
        game.position().read_intent(&text).ok()
    }
}

impl Wire for Move {
    type Plain = String;

    fn to_plain(&self, _: &Game) -> String {
        self.to_string()
    }

    fn from_plain(text: String, game: &Game) -> Option<Self> {
        if let Intent::Move(chosen) = Intent::from_plain(text, game)? { Some(chosen) } else { None }
    }
}

impl Wire for ScoredLine {
    type Plain = Vec<String>;

    fn to_plain(&self, _: &Game) -> Self::Plain {
        self.words().collect()
    }

    fn from_plain(words: Self::Plain, game: &Game) -> Option<Self> {
        Self::from_words(*game.position(), words.iter().map(String::as_str))
    }
}

/// The note that a save would keep at each node.
impl Wire for Review {
    type Plain = Vec<String>;

    fn to_plain(&self, game: &Game) -> Self::Plain {
        let mut tree = game.tree.clone();
        self.store_in(&mut tree);
        tree.nodes().map(|node| tree.notes(node).review.clone()).collect()
    }

    fn from_plain(notes: Self::Plain, game: &Game) -> Option<Self> {
        let mut tree = game.tree.clone();
        for (node, note) in game.tree.nodes().zip(notes) {
            tree.notes_mut(node).review = note;
        }
        Self::stored_in(&tree)
    }
}

/// In each language.
impl Wire for Phrase {
    type Plain = [String; 2];

    fn to_plain(&self, _: &Game) -> Self::Plain {
        [Language::English, Language::Russian].map(|language| self.in_language(language))
    }

    fn from_plain([english, russian]: Self::Plain, _: &Game) -> Option<Self> {
        Some(say!("verbatim", text = Detail::Translated { english, russian }))
    }
}

#[derive(Serialize, Deserialize)]
pub enum PlainAnswer {
    Wrong([String; 2]),
    Failed([String; 2]),
    GoesOn(Option<String>),
    Solved(Option<String>),
}

impl Wire for Answer {
    type Plain = PlainAnswer;

    fn to_plain(&self, game: &Game) -> PlainAnswer {
        match self {
            Self::Wrong(why) => PlainAnswer::Wrong(why.to_plain(game)),
            Self::Failed(why) => PlainAnswer::Failed(why.to_plain(game)),
            Self::GoesOn(reply) => PlainAnswer::GoesOn(reply.to_plain(game)),
            Self::Solved(reply) => PlainAnswer::Solved(reply.to_plain(game)),
        }
    }

    fn from_plain(plain: PlainAnswer, game: &Game) -> Option<Self> {
        match plain {
            PlainAnswer::Wrong(why) => Wire::from_plain(why, game).map(Self::Wrong),
            PlainAnswer::Failed(why) => Wire::from_plain(why, game).map(Self::Failed),
            PlainAnswer::GoesOn(reply) => Wire::from_plain(reply, game).map(Self::GoesOn),
            PlainAnswer::Solved(reply) => Wire::from_plain(reply, game).map(Self::Solved),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub enum PlainClue {
    Play(String),
    BeginAgain,
}

impl Wire for Clue {
    type Plain = PlainClue;

    fn to_plain(&self, game: &Game) -> PlainClue {
        match self {
            Self::Play(intent) => PlainClue::Play(intent.to_plain(game)),
            Self::BeginAgain => PlainClue::BeginAgain,
        }
    }

    fn from_plain(plain: PlainClue, game: &Game) -> Option<Self> {
        match plain {
            PlainClue::Play(text) => Intent::from_plain(text, game).map(Self::Play),
            PlainClue::BeginAgain => Some(Self::BeginAgain),
        }
    }
}
