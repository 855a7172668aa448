//! The cheapest way to send each piece to a square of its own: the Hungarian method.

/// The largest house has this many squares.
pub const MOST: usize = 16;

/// The least total cost of giving each of `rows` rows a different one of `columns` columns.
pub fn cheapest(cost: &[[i32; MOST]; MOST], rows: usize, columns: usize) -> i32 {
    debug_assert!(rows <= columns);
    // An extra column holds each new row until a place is found for it.
    const WAITING: usize = MOST;
    let mut holder: [Option<usize>; MOST + 1] = [None; MOST + 1];
    let (mut row_price, mut column_price) = ([0; MOST], [0; MOST + 1]);
    for new_row in 0..rows {
        holder[WAITING] = Some(new_row);
        let mut slack = [i32::MAX; MOST];
        let mut reached_from = [WAITING; MOST];
        let mut visited = [false; MOST + 1];
        let mut column = WAITING;
        while let Some(row) = holder[column] {
            visited[column] = true;
            let (mut least, mut nearest) = (i32::MAX, 0);
            for other in (0..columns).filter(|&other| !visited[other]) {
                let reduced = cost[row][other] - row_price[row] - column_price[other];
                if reduced < slack[other] {
                    (slack[other], reached_from[other]) = (reduced, column);
                }
                if slack[other] < least {
                    (least, nearest) = (slack[other], other);
                }
            }
            for other in (0..columns).chain([WAITING]) {
                match holder[other].filter(|_| visited[other]) {
                    Some(held_by) => {
                        row_price[held_by] += least;
                        column_price[other] -= least;
                    }
                    None => slack[other] -= least,
                }
            }
            column = nearest;
        }
        while column != WAITING {
            holder[column] = holder[reached_from[column]];
            column = reached_from[column];
        }
    }
    -column_price[WAITING]
}
