//! The blocks that the browser script brings to life: `play`, `puzzle`, `finder` and `random-games`.

use itertools::Itertools;

use crate::{
    canvas::Drawing,
    figure::{
        BoardLook, BoardPicture, Context, Frame, LengthBar, PictureFigure, RandomStatistic,
        RichText, Search, length_bars,
        network::{NetworkPicture, View},
        solve_random_play_that_ends,
    },
    game::{Colour, Position, Restriction, Rules, Size},
    options::{BoardStyle, Conditions, Keyword, Options},
    page::{
        game_address::{Opponent, PLAYABLE},
        position_links::position_page,
    },
    problem::Problem,
    words::{Phrase, Slot, Words},
};

/// `play`, `puzzle` and `random-games`: the blocks that play from a position.
pub struct PlayBlock {
    pub position: Position,
    style: BoardStyle,
    /// For a puzzle, what to reach.
    pub goal: Option<Search>,
    caption: Option<String>,
}

/// A board to play on, and the network that follows the game.
pub struct Player {
    pub position: Position,
    pub board: LiveBoard,
    pub map: Map,
    /// The boards and networks that the settings can call for instead.
    pub spare_boards: Vec<LiveBoard>,
    pub spare_maps: Vec<Map>,
    /// A puzzle has none.
    pub settings: Vec<Setting>,
    /// For a puzzle, what to reach and in how few plies it can be done.
    pub puzzle: Option<(Search, usize)>,
    /// What to do where there is no script.
    pub instead: RichText,
    pub caption: Option<String>,
}

/// The network that follows the game.
pub struct Map {
    pub size: Size,
    pub figure: PictureFigure,
}

impl PlayBlock {
    pub fn read_game(options: &mut Options) -> Self {
        let conditions = options.conditions();
        let position = options.position_or_start("position", conditions);
        Self::read(options, "position", position)
    }

    pub fn read_puzzle(options: &mut Options) -> Option<Self> {
        let goal = Search::read(options);
        // The other keys are checked even if the goal is wrong.
        let from = goal.map_or(Conditions::default().start(), |goal| goal.from);
        let block = Self::read(options, "from", from);
        Some(Self { goal: Some(goal?), ..block })
    }

    pub fn read_random_games(options: &mut Options) -> Self {
        let start = options.conditions().start();
        Self::read(options, "points", start)
    }

    /// Reads the keys that they share. `key` is the one that gave the position.
    fn read(options: &mut Options, key: &'static str, position: Position) -> Self {
        if !Rules::ALL.contains(&position.rules()) {
            let problem = Problem::new("only the named rule sets can be played on a page");
            options.refuse("rules", problem.help(format!("choose {}", Rules::words().join(", "))));
        }
        if !PLAYABLE.contains(&position.size()) {
            let key = if options.has(key) { key } else { "points" };
            let problem =
                Problem::new("only boards of six and eight points can be played on a page");
            options.refuse(key, problem);
        }
        let style = options.keyword("style").unwrap_or_default();
        Self { position, style, goal: None, caption: options.caption("caption") }
    }

    pub fn player(&self, context: &Context) -> Result<Player, Problem> {
        let words = context.words;
        let position = self.position;
        let instead = match position_page(position) {
            Some(_) => RichText::filled(words.play_by_links(Slot(0)), &[RichText::name(position)]),
            None => RichText::text(words.play_by_hand()),
        };
        let shortest = self.goal.map(|goal| goal.first_shortest_game()).transpose()?;
        // A puzzle has no settings, and so needs no spare pictures.
        let sizes = PLAYABLE.into_iter().filter(|_| self.goal.is_none());
        let looks = sizes.clone().cartesian_product(BoardStyle::all());
        let spare_looks = looks.filter(|&look| look != (position.size(), self.style));
        let spare_sizes = sizes.filter(|&size| size != position.size());
        Ok(Player {
            position,
            board: LiveBoard::new(position, self.style, words),
            map: Map::new(position.size(), context)?,
            spare_boards: spare_looks
                .map(|(size, style)| LiveBoard::opening(size, style, words))
                .collect(),
            spare_maps: spare_sizes.map(|size| Map::new(size, context)).try_collect()?,
            settings: if self.goal.is_none() { settings(words) } else { Vec::new() },
            puzzle: self.goal.zip(shortest.map(|game| game.steps.len())),
            instead,
            caption: self.caption.clone(),
        })
    }
}

impl Map {
    fn new(size: Size, context: &Context) -> Result<Self, Problem> {
        let network =
            context.whole_network(View::Classes, Position::start(size, Rules::default()))?;
        let picture = NetworkPicture::new(&network, context.words);
        let mut legend = picture.legend();
        // The default subtitle names a rule set, which here is the reader's to change.
        legend.subtitle = context.words.play_network_nodes();
        let frames = vec![Frame { picture: picture.draw(), round: None }];
        let figure =
            PictureFigure { frames, legend, caption: None, downloads: RichText::default() };
        Ok(Self { size, figure })
    }
}

fn settings(words: &Words) -> Vec<Setting> {
    let opponent = |opponent| match opponent {
        Opponent::Gentle => words.play_opponent_gentle(),
        Opponent::Fallible => words.play_opponent_easy(),
        Opponent::Perfect => words.play_opponent_unbeatable(),
        Opponent::Friend => words.play_opponent_friend(),
    };
    let rule = |rules: Rules| match (rules.opening_restriction(), rules.expires_after()) {
        (Restriction::None, _) => words.play_rules_free(rules),
        (Restriction::IntoCentre, None) => words.play_rules_always(rules),
        (Restriction::IntoCentre, Some(plies)) => words.play_rules_early(rules, plies),
        (Restriction::EveryMove, _) => words.play_rules_contact(rules),
    };
    vec![
        Setting::of_keywords("opponent", words.play_opponent(), opponent),
        Setting::of_colours("side", words.play_side(), words),
        Setting::of_sizes(PLAYABLE, words),
        Setting::of_styles(words),
        Setting::of_keywords("rules", words.play_rules(), rule),
    ]
}

/// `finder`: a board on which to set out counters, to learn which position they make.
pub struct Finder {
    pub board: LiveBoard,
    pub mover: Setting,
    /// What to do where there is no script.
    pub instead: RichText,
}

impl Finder {
    pub fn new(words: &Words) -> Self {
        let diagrams = RichText::link(words.finder_diagrams(), "positions/index.html");
        let by_hand = words.finder_by_hand(Slot(0), words.player(Colour::White));
        Self {
            board: LiveBoard::opening(Size::EIGHT, BoardStyle::Ring, words),
            mover: Setting::of_colours("mover", words.finder_mover(), words),
            instead: RichText::filled(by_hand, &[diagrams]),
        }
    }
}

/// `random-games`: games played at random in the browser, beside the computed answer.
pub struct RandomGames {
    pub start: Position,
    pub board: LiveBoard,
    /// Black's chance of winning.
    pub share: f64,
    pub share_in_percent: Phrase,
    pub mean_length: f64,
    pub bars: Vec<LengthBar>,
    /// The answer in a sentence, for where there is no script.
    pub instead: Phrase,
    pub caption: Option<String>,
}

impl RandomGames {
    /// How many games each button plays at once.
    pub const BATCHES: [usize; 3] = [10, 100, 1_000];

    pub fn new(block: &PlayBlock, words: &Words) -> Result<Self, Problem> {
        let play = solve_random_play_that_ends(block.position)?;
        let share_in_percent = RandomStatistic::BlackWins.say(play, words);
        let black = words.player(Colour::Black);
        Ok(Self {
            start: block.position,
            board: LiveBoard::new(block.position, block.style, words),
            share: play.black_wins,
            mean_length: play.rounded_plies(),
            bars: length_bars(block.position, words),
            instead: words.random_answer(black, &share_in_percent, play.rounded_plies()),
            share_in_percent,
            caption: block.caption.clone(),
        })
    }
}

/// A board whose counters the script can move.
pub struct LiveBoard {
    pub size: Size,
    pub style: BoardStyle,
    pub picture: Drawing,
}

impl LiveBoard {
    pub fn new(position: Position, style: BoardStyle, words: &Words) -> Self {
        let picture =
            BoardPicture::new(position, BoardLook { style, ..BoardLook::numbered() }, words)
                .draw(words);
        Self { size: position.size(), style, picture }
    }

    pub fn opening(size: Size, style: BoardStyle, words: &Words) -> Self {
        Self::new(Position::start(size, Rules::default()), style, words)
    }
}

/// A menu. Its name and its values are those of a game's address, or of a sheet file.
pub struct Setting {
    pub name: &'static str,
    pub label: Phrase,
    pub choices: Vec<(String, Phrase)>,
}

impl Setting {
    pub fn new(
        name: &'static str,
        label: Phrase,
        choices: impl IntoIterator<Item = (impl ToString, Phrase)>,
    ) -> Self {
        let choices = choices.into_iter().map(|(value, words)| (value.to_string(), words));
        Self { name, label, choices: choices.collect() }
    }

    pub fn of_colours(name: &'static str, label: Phrase, words: &Words) -> Self {
        Self::new(name, label, Colour::BOTH.map(|colour| (colour, words.player(colour))))
    }

    pub fn of_keywords<T: Keyword>(
        name: &'static str,
        label: Phrase,
        say: impl Fn(T) -> Phrase,
    ) -> Self {
        Self::new(name, label, T::all().into_iter().map(|choice| (choice.word(), say(choice))))
    }

    pub fn of_sizes(sizes: impl IntoIterator<Item = Size>, words: &Words) -> Self {
        let sizes = sizes.into_iter().map(|size| (size, words.play_size_points(size.points())));
        Self::new("points", words.play_size(), sizes)
    }

    pub fn of_styles(words: &Words) -> Self {
        Self::of_keywords("style", words.play_style(), |style| match style {
            BoardStyle::Ring => words.play_style_ring(),
            BoardStyle::Star => words.play_style_star(),
        })
    }
}
