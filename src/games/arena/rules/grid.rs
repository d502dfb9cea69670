//! The board.

use super::{Direction, Point, Spot, TILE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Black,
    White,
    Obstacle,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Grid {
    pub width: i32,
    pub height: i32,
    /// Whether each edge leads to the opposite one.
    pub wraps: bool,
    tiles: Vec<Tile>,
}

impl Grid {
    pub fn new(width: usize, tiles: Vec<Tile>, wraps: bool) -> Self {
        Self {
            width: width as i32,
            height: (tiles.len() / width) as i32,
            wraps,
            tiles,
        }
    }

    /// Row by row, in the order of [`Grid::spots`].
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let (width, height) = (self.width, self.height);
        (0..height).flat_map(move |y| (0..width).map(move |x| Spot { x, y }))
    }

    /// Beyond the edge there is only obstacle.
    pub fn at(&self, spot: Spot) -> Tile {
        self.index(spot)
            .map_or(Tile::Obstacle, |index| self.tiles[index])
    }

    pub fn is_open(&self, spot: Spot) -> bool {
        self.at(spot) != Tile::Obstacle
    }

    /// Obstacles stay as they are.
    pub fn paint(&mut self, spot: Spot, tile: Tile) {
        if let Some(index) = self
            .index(spot)
            .filter(|&index| self.tiles[index] != Tile::Obstacle)
        {
            self.tiles[index] = tile;
        }
    }

    /// The four tiles that share a side with this one, across an edge that wraps too.
    pub fn beside(&self, spot: Spot) -> [Spot; 4] {
        Direction::ALL.map(|direction| self.wrapped(spot.step(direction).center()).spot())
    }

    /// The open tiles ahead of this one, up to the first obstacle.
    pub fn lane(&self, from: Spot, direction: Direction) -> impl Iterator<Item = Spot> {
        std::iter::successors(Some(from), move |spot| Some(spot.step(direction)))
            .skip(1)
            .take(self.width.max(self.height) as usize)
            .take_while(|&spot| self.is_open(spot))
    }

    pub fn count(&self, wanted: Tile) -> usize {
        self.tiles.iter().filter(|&&tile| tile == wanted).count()
    }

    /// How many of every hundred open tiles are white.
    pub fn white_percent(&self) -> usize {
        let white = self.count(Tile::White);
        100 * white / (white + self.count(Tile::Black)).max(1)
    }

    /// How many tiles lie between this one and the nearest edge.
    pub fn ring(&self, spot: Spot) -> i32 {
        spot.x
            .min(spot.y)
            .min(self.width - 1 - spot.x)
            .min(self.height - 1 - spot.y)
    }

    pub fn size(&self) -> Point {
        Point {
            x: self.width * TILE,
            y: self.height * TILE,
        }
    }

    pub fn wrapped(&self, point: Point) -> Point {
        let size = self.size();
        if self.wraps {
            Point {
                x: point.x.rem_euclid(size.x),
                y: point.y.rem_euclid(size.y),
            }
        } else {
            point
        }
    }

    /// The shortest way from one point to another.
    pub fn offset(&self, from: Point, to: Point) -> Point {
        let half = self.size().scaled(1, 2);
        self.wrapped(to - from + half) - half
    }

    /// Whether no obstacle lies on the straight line between the points.
    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        let offset = self.offset(from, to);
        let samples = offset.reach() / (TILE / 8) + 1;
        (0..=samples).all(|sample| self.is_open((from + offset.scaled(sample, samples)).spot()))
    }

    /// The ways from `start` over the tiles that `passable` allows, given the steps taken to reach
    /// them.
    pub fn routes(&self, start: Spot, passable: impl Fn(Spot, u16) -> bool) -> Routes {
        let mut routes = Routes {
            reached: Vec::new(),
            steps: vec![None; self.tiles.len()],
        };
        let Some(index) = self.index(start) else {
            return routes;
        };
        routes.steps[index] = Some(0);
        routes.reached.push(Route {
            to: start,
            steps: 0,
            first: None,
        });
        let mut next = 0;
        while let Some(&route) = routes.reached.get(next) {
            next += 1;
            for direction in Direction::ALL {
                let to = route.to.step(direction);
                let steps = route.steps + 1;
                if let Some(index) = self
                    .index(to)
                    .filter(|&index| routes.steps[index].is_none() && passable(to, steps))
                {
                    routes.steps[index] = Some(steps);
                    let to = self.wrapped(to.center()).spot();
                    routes.reached.push(Route {
                        to,
                        steps,
                        first: route.first.or(Some(direction)),
                    });
                }
            }
        }
        routes
    }

    /// Its place in [`Grid::tiles`].
    pub fn index(&self, spot: Spot) -> Option<usize> {
        let Spot { x, y } = if self.wraps {
            Spot {
                x: spot.x.rem_euclid(self.width),
                y: spot.y.rem_euclid(self.height),
            }
        } else {
            spot
        };
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then(|| (y * self.width + x) as usize)
    }
}

#[derive(Clone, Debug)]
pub struct Routes {
    /// Nearest first.
    pub reached: Vec<Route>,
    steps: Vec<Option<u16>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Route {
    pub to: Spot,
    pub steps: u16,
    /// None for the start itself.
    pub first: Option<Direction>,
}

impl Routes {
    pub fn steps_to(&self, grid: &Grid, spot: Spot) -> Option<u16> {
        self.steps[grid.index(spot)?]
    }
}
