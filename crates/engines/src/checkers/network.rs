//! The learned evaluation: material, corrected by a network with one hidden layer, and by patterns.

use shashki_rules::checkers::bitboard::{Bits, Board, ConstVariety};
use shashki_rules::cpu_features::with_fast_instructions;

use super::features::{self, KINDS, PLANES};
use super::patterns::{self, PATTERNS, Patterns};
use crate::search::network::{BIAS, Block, INPUTS, OUTPUTS, Rows, SUM_ONE, add, output};

/// The hidden layer is a whole number of blocks. One block fits in the processor's registers.
pub const BLOCK: usize = 128;

pub const MAN: i32 = 100;
const MATERIAL: [i32; KINDS] = [MAN, 2 * MAN, -MAN, -2 * MAN];
/// The score that makes a win e times as likely as a loss.
pub const LOGIT: f32 = 60.0;

/// The share of the points to expect from a score, on the scale that the network is trained to.
pub fn expectation(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / LOGIT).exp())
}

/// What a network is told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Inputs {
    Pieces,
    /// Every plane. The weights file ends with the scores of the patterns.
    Rich,
}

impl Inputs {
    pub const fn planes(self) -> usize {
        match self {
            Self::Pieces => KINDS,
            Self::Rich => PLANES,
        }
    }

    /// The hidden layer is stored with this many more bits, since many inputs add up their rounding.
    pub const fn extra_bits(self) -> u32 {
        match self {
            Self::Pieces => 0,
            Self::Rich => 3,
        }
    }

    pub(super) const fn pattern_entries<V: ConstVariety>(self) -> usize {
        match self {
            Self::Pieces => 0,
            Self::Rich => patterns::windows::<V>() * PATTERNS,
        }
    }
}

/// The parts of a weights file. There is an input for each plane on each bit of the board.
pub struct WeightsFile<'a> {
    pub inputs: Inputs,
    pub hidden: usize,
    pub rows: &'a [u8],
    pub pattern_scores: Vec<[i16; 2]>,
}

impl<'a> WeightsFile<'a> {
    /// Its length tells its shape. `None` if it is not for this board.
    pub fn read<V: ConstVariety>(bytes: &'a [u8]) -> Option<Self> {
        [Inputs::Pieces, Inputs::Rich].into_iter().find_map(|inputs| {
            let length = bytes.len().checked_sub(4 * inputs.pattern_entries::<V>())?;
            let unit = 2 * (INPUTS + inputs.planes() * V::BITS);
            let (rows, scores) = bytes.split_at(length);
            let entry = |stored: &[[u8; 2]; 2]| stored.map(i16::from_le_bytes);
            length.is_multiple_of(BLOCK * unit).then(|| Self {
                inputs,
                hidden: length / unit,
                rows,
                pattern_scores: scores.as_chunks().0.as_chunks().0.iter().map(entry).collect(),
            })
        })
    }
}

pub struct Network {
    pub inputs: Inputs,
    piece_values: [i32; KINDS],
    rows: Rows<BLOCK>,
    pattern_digits: Vec<Patterns>,
    pattern_scores: Vec<[i16; 2]>,
}

impl Network {
    /// With no weights, the evaluation is material alone.
    pub fn from_bytes<V: ConstVariety>(bytes: &[u8]) -> Self {
        let WeightsFile { inputs, rows, pattern_scores, .. } =
            WeightsFile::read::<V>(bytes).expect("weights for this board");
        let fewer_is_better = bytes.is_empty() && V::STUCK_WINS;
        Self {
            inputs,
            piece_values: if fewer_is_better {
                MATERIAL.map(|value| -value)
            } else {
                piece_values::<V>()
            },
            rows: Rows::from_bytes(rows, inputs.planes() * V::BITS),
            pattern_digits: match inputs {
                Inputs::Pieces => Vec::new(),
                Inputs::Rich => patterns::digits::<V>(PLANES),
            },
            pattern_scores,
        }
    }
}

/// What the network corrects. In giveaway a piece is as often a help as a burden, so it is nothing.
pub const fn piece_values<V: ConstVariety>() -> [i32; KINDS] {
    if V::STUCK_WINS { [0; KINDS] } else { MATERIAL }
}

#[inline(always)]
pub fn material<V: ConstVariety>(board: &Board<V>, piece_values: [i32; KINDS]) -> i32 {
    let kinds = features::kinds(board).into_iter().zip(piece_values);
    kinds.map(|(pieces, value)| value * pieces.count() as i32).sum()
}

/// Positions that a search evaluates in turn differ in few inputs, so the hidden layer is kept
/// from one to the next and only the difference is applied.
pub struct Evaluator<'a, V: ConstVariety> {
    network: &'a Network,
    /// The accumulator of the last position evaluated, for each side to move.
    last: [Accumulator<V::Bits>; 2],
    /// Working space, with room for every input.
    changes: Vec<Change>,
}

#[derive(Clone, Copy, Default)]
struct Change {
    input: u16,
    /// Whether it came on (1) or went off (-1).
    sign: i16,
}

#[derive(Clone)]
struct Accumulator<B> {
    hidden: Vec<Block<BLOCK>>,
    patterns: Patterns,
    planes: [B; PLANES],
}

impl<'a, V: ConstVariety> Evaluator<'a, V> {
    pub fn new(network: &'a Network) -> Self {
        let empty = Accumulator {
            hidden: network.rows.row(BIAS).to_vec(),
            patterns: Patterns::default(),
            planes: [V::Bits::NONE; PLANES],
        };
        let changes = vec![Change::default(); PLANES * V::BITS];
        Self { network, last: [empty.clone(), empty], changes }
    }

    /// The score for the side to move, which has no capture to make.
    #[inline(never)]
    pub fn evaluate(&mut self, board: &Board<V>) -> i32 {
        with_fast_instructions(
            #[inline(always)]
            || {
                let network = self.network;
                let seen = features::as_white(board);
                let last = &mut self.last[board.turn as usize];
                let buffer = &mut self.changes[..];
                let (changes, by_patterns) = match network.inputs {
                    Inputs::Pieces => (last.changes::<V>(&features::kinds(&seen), buffer), 0),
                    Inputs::Rich => {
                        let changes = last.changes::<V>(&features::planes(&seen), buffer);
                        (changes, last.pattern_score(network, changes, board))
                    }
                };
                let by_network = last.network_score(network, changes, features::stage(board));
                material(board, network.piece_values) + by_network + by_patterns
            },
        )
    }
}

impl<B: Bits> Accumulator<B> {
    /// Takes on these planes, and lists how they differ from the last.
    #[inline(always)]
    fn changes<'a, V: ConstVariety>(
        &mut self,
        planes: &[B],
        buffer: &'a mut [Change],
    ) -> &'a [Change] {
        let mut count = 0;
        for (plane, (&now, kept)) in planes.iter().zip(&mut self.planes).enumerate() {
            for bit in (now ^ std::mem::replace(kept, now)).each() {
                let input = (plane * V::BITS + bit.index() as usize) as u16;
                buffer[count] = Change { input, sign: if (bit & now).any() { 1 } else { -1 } };
                count += 1;
            }
        }
        &buffer[..count]
    }

    #[inline(always)]
    fn network_score(&mut self, network: &Network, changes: &[Change], stage: usize) -> i32 {
        for (nth, kept) in self.hidden.iter_mut().enumerate() {
            // A copy stays in the registers while every change is applied.
            let mut hidden = kept.0;
            for &Change { input, sign } in changes {
                add(&mut hidden, &network.rows.block(INPUTS + usize::from(input), nth).0, sign);
            }
            kept.0 = hidden;
        }
        let sum = output(
            network.rows.row(OUTPUTS + stage),
            self.hidden.iter(),
            #[inline(always)]
            |&Block(mut units)| {
                for unit in &mut units {
                    *unit >>= network.inputs.extra_bits();
                }
                units
            },
        );
        sum / (SUM_ONE / LOGIT as i32)
    }

    #[inline(always)]
    fn pattern_score<V: ConstVariety>(
        &mut self,
        network: &Network,
        changes: &[Change],
        board: &Board<V>,
    ) -> i32 {
        // The compiler adds the patterns as vectors only in a copy, and if it cannot see how they
        // are read. One by one they take as long as the network does.
        let mut patterns = self.patterns;
        for &Change { input, sign } in changes {
            add(&mut patterns, &network.pattern_digits[usize::from(input)], sign);
        }
        self.patterns = patterns;
        let patterns = std::hint::black_box(&self.patterns);
        let mut always = 0;
        let mut by_phase = 0;
        for entry in patterns::entries::<V>(patterns) {
            let [first, second] = network.pattern_scores[entry].map(i32::from);
            always += first;
            by_phase += second;
        }
        (always + by_phase * patterns::phase(board) / V::PIECES_AT_START as i32)
            / patterns::FINENESS
    }
}
