//! A game's moves, comments and variations in the order in which a book prints them.

use shashki_game::{NodeId, Tree};

use crate::write::number_before;

#[derive(Clone, Debug, PartialEq)]
pub enum Item<'a> {
    /// A move or a new position, after its number. The number may be empty.
    Step {
        node: NodeId,
        number: String,
    },
    Comment {
        node: NodeId,
        text: &'a str,
    },
    BeginVariation,
    EndVariation,
}

/// What is left to list. A stack of these stands in for recursion, however deep the tree.
enum Task {
    After(NodeId),
    Variation(NodeId),
    Close,
}

pub fn outline(tree: &Tree) -> Vec<Item<'_>> {
    let mut items = Vec::from_iter(comment(NodeId::START, &tree.notes(NodeId::START).comment));
    let mut tasks = vec![Task::After(NodeId::START)];
    while let Some(task) = tasks.pop() {
        match task {
            Task::After(node) => {
                let turns = tree.children(node).iter().filter_map(|&child| tree.turn_into(child));
                let mut steps =
                    turns.filter(|turn| turn.step.ending().is_none()).map(|turn| turn.node);
                // After a resignation, any move is a variation.
                if tree.ending_step(node).is_none()
                    && let Some(main) = steps.next()
                {
                    list_step(tree, main, &mut items);
                    tasks.push(Task::After(main));
                }
                tasks.extend(steps.rev().map(Task::Variation));
            }
            Task::Variation(node) => {
                items.push(Item::BeginVariation);
                list_step(tree, node, &mut items);
                tasks.extend([Task::Close, Task::After(node)]);
            }
            Task::Close => items.push(Item::EndVariation),
        }
    }
    items
}

fn list_step<'a>(tree: &'a Tree, node: NodeId, items: &mut Vec<Item<'a>>) {
    let (Some(turn), notes) = (tree.turn_into(node), tree.notes(node)) else { return };
    items.extend(comment(node, &notes.preface));
    let follows_a_move = matches!(items.last(), Some(Item::Step { .. }));
    let number = number_before(tree, turn, !follows_a_move).trim_end().to_owned();
    items.push(Item::Step { node, number });
    items.extend(comment(node, &notes.comment));
}

fn comment(node: NodeId, text: &str) -> Option<Item<'_>> {
    (!text.trim().is_empty()).then_some(Item::Comment { node, text })
}
