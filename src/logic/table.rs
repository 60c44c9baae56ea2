//! Every technique, in the order in which they are tried.
//!
//! The first row that finds anything gives the step, even if a later one would rate lower. The rows
//! that count in ratings are in Sukaku Explainer's order. Grades and the puzzles of a seed depend on
//! that, and now and then on the order in which a search reports its findings.

/// Hands the table to another macro. `technique` makes the names from it, and `repertoire` the rows.
///
/// A technique has its variant, its flag, its number, its name, and its lowest rating in tenths. The
/// number and the variant are what users store, so they never change, and a new technique takes the
/// next number. A row has the techniques that one search finds, then where they count, the search
/// and the sentence. A technique that needs a second row stands there in parentheses.
macro_rules! with_table { ($then:ident) => { $then! {
    /// A house has one cell left to fill.
    LastCell LAST_CELL 0 "last cell" 10
        => Graded, Patterns(singles::last_cell), singles::sentence;
    /// A digit has one place left in a box.
    HiddenSingleInBox HIDDEN_SINGLE_IN_BOX 1 "hidden single in a box" 12
        => Graded, Patterns(singles::hidden_in_box), singles::sentence;
    /// A digit has one place left in a row or column.
    HiddenSingleInLine HIDDEN_SINGLE_IN_LINE 2 "hidden single in a line" 15
        => Graded, Patterns(singles::hidden_in_line), singles::sentence;
    /// [Pointing](Self::Pointing) leaves the digit one place in another box.
    DirectPointing DIRECT_POINTING 3 "direct pointing" 17
        => Graded, Patterns(|it| intersections::find(it, DirectPointing)), intersections::sentence;
    /// [Claiming](Self::Claiming) leaves the digit one place in another line.
    DirectClaiming DIRECT_CLAIMING 4 "direct claiming" 19
        => Graded, Patterns(|it| intersections::find(it, DirectClaiming)), intersections::sentence;
    /// A [hidden pair](Self::HiddenPair) leaves another digit one place in its house.
    DirectHiddenPair DIRECT_HIDDEN_PAIR 5 "direct hidden pair" 20
        => Graded, Patterns(|it| subsets::direct(it, DirectHiddenPair, 2)), subsets::direct_sentence;
    /// A cell has one candidate left.
    NakedSingle NAKED_SINGLE 6 "naked single" 23
        => Graded, Patterns(singles::naked), singles::sentence;
    /// A [hidden triple](Self::HiddenTriple) leaves another digit one place in its house.
    DirectHiddenTriple DIRECT_HIDDEN_TRIPLE 7 "direct hidden triple" 25
        => Graded, Patterns(|it| subsets::direct(it, DirectHiddenTriple, 3)), subsets::direct_sentence;
    /// A digit's places in a box lie on one line, so the rest of the line loses it.
    Pointing POINTING 8 "pointing" 26
        => Graded, Patterns(|it| intersections::find(it, Pointing)), intersections::sentence;
    /// A digit's places in a line lie in one box, so the rest of the box loses it.
    Claiming CLAIMING 9 "claiming" 28
        => Graded, Patterns(|it| intersections::find(it, Claiming)), intersections::sentence;
    /// Two cells of a house have two digits between them, which its other cells lose.
    NakedPair NAKED_PAIR 10 "naked pair" 30
        => Graded, Patterns(|it| subsets::naked(it, NakedPair, 2)), subsets::naked_sentence;
    /// A digit's places in two parallel lines lie on two crossing lines, whose other cells
    /// lose it.
    XWing X_WING 11 "X-wing" 32
        => Graded, Patterns(|it| fish::find(it, XWing, 2)), fish::sentence;
    /// Two digits have two places between them in a house, which lose their other candidates.
    HiddenPair HIDDEN_PAIR 12 "hidden pair" 34
        => Graded, Patterns(|it| subsets::hidden(it, HiddenPair, 2)), subsets::hidden_sentence;
    /// A [naked pair](Self::NakedPair) with three cells and digits.
    NakedTriple NAKED_TRIPLE 13 "naked triple" 36
        => Graded, Patterns(|it| subsets::naked(it, NakedTriple, 3)), subsets::naked_sentence;
    /// An [X-wing](Self::XWing) with three lines each way.
    Swordfish SWORDFISH 14 "swordfish" 38
        => Graded, Patterns(|it| fish::find(it, Swordfish, 3)), fish::sentence;
    /// A [hidden pair](Self::HiddenPair) with three digits and places.
    HiddenTriple HIDDEN_TRIPLE 15 "hidden triple" 40
        => Graded, Patterns(|it| subsets::hidden(it, HiddenTriple, 3)), subsets::hidden_sentence;
    /// Two parallel lines have two places each for a digit, and one place of each shares a
    /// house. Cells that see both other places lose the digit.
    Skyscraper SKYSCRAPER 16 "skyscraper" 40
    /// A [skyscraper](Self::Skyscraper) made of a row and a column.
    TwoStringKite TWO_STRING_KITE 17 "two-string kite" 41
    /// A [skyscraper](Self::Skyscraper) made of a line and a box.
    TurbotCrane TURBOT_CRANE 18 "turbot crane" 42
        => Graded, Patterns(|it| two_links::find(it, Form::Plain)), two_links::sentence;
    /// A digit's places in a box lie on one row and one column. A line with two places for it has
    /// one on the row, say, so the cell of the column that sees the other loses the digit.
    EmptyRectangle EMPTY_RECTANGLE 45 "empty rectangle" 43
        => Taught, Patterns(|it| two_links::find(it, Form::EmptyRectangle)), two_links::sentence;
    /// An [X-wing](Self::XWing), whole or short of a corner (sashimi), but for some more places in
    /// one box: its fins. Cells that the X-wing would act on lose the digit if they see the fins.
    FinnedXWing FINNED_X_WING 46 "finned X-wing" 43
        => Taught, Patterns(|it| finned_fish::find(it, FinnedXWing, 2)), finned_fish::sentence;
    /// A skyscraper, kite or crane in which two or three cells, where a line meets a box, act
    /// as one place. Grades count empty rectangles and finned X-wings as these.
    GroupedStrongLinks GROUPED_STRONG_LINKS 19 "grouped strong links" 43
        => Graded, Patterns(|it| two_links::find(it, Form::Grouped)), two_links::sentence;
    /// A cell with candidates XY sees cells with XZ and YZ. Cells that see those two lose Z.
    XyWing XY_WING 20 "XY-wing" 42
        => Graded, Patterns(|it| wings::find(it, XyWing, 2)), wings::sentence;
    /// A cell with candidates XYZ sees cells with XZ and YZ. Cells that see all three lose Z.
    XyzWing XYZ_WING 21 "XYZ-wing" 44
        => Graded, Patterns(|it| wings::find(it, XyzWing, 3)), wings::sentence;
    /// Four or more cells with the same two candidates see each other in a row, and so take turns.
    /// Cells that see two that differ lose both digits.
    RemotePair REMOTE_PAIR 47 "remote pair" 44
        => Taught, Shortest(|it| alternating::find(it, RemotePair)), alternating::remote_pair_sentence;
    /// Two cells have the candidates XZ, and each sees one of the two places for X in some house.
    /// Cells that see both lose Z.
    WWing W_WING 48 "W-wing" 44
        => Taught, Patterns(w_wing::find), w_wing::sentence;
    /// Four cells in two rows, two columns and two boxes must not be left with the same two
    /// digits, which could swap. Types 1 to 6. Assumes that there is one solution.
    UniqueRectangle UNIQUE_RECTANGLE 22 "unique rectangle" 45
    /// A [unique rectangle](Self::UniqueRectangle) with six or more cells. Assumes that there
    /// is one solution.
    UniqueLoop UNIQUE_LOOP 23 "unique loop" 46
        => Graded, Patterns(unique_loops::find), unique_loops::sentence;
    // The forms that the scale lacks.
    (UniqueRectangle)
        => Taught, Patterns(rectangles::diagonal), rectangles::sentence;
    /// One corner of a [rectangle](Self::UniqueRectangle) has only the two digits. If one of them
    /// has no other place in the lines of the far corner, that corner loses the other. Assumes that
    /// there is one solution.
    HiddenRectangle HIDDEN_RECTANGLE 49 "hidden rectangle" 47
        => Taught, Patterns(rectangles::hidden), rectangles::sentence;
    /// A [naked pair](Self::NakedPair) with four cells and digits.
    NakedQuad NAKED_QUAD 24 "naked quad" 50
        => Graded, Patterns(|it| subsets::naked(it, NakedQuad, 4)), subsets::naked_sentence;
    /// An [X-wing](Self::XWing) with four lines each way.
    Jellyfish JELLYFISH 25 "jellyfish" 52
        => Graded, Patterns(|it| fish::find(it, Jellyfish, 4)), fish::sentence;
    /// A [hidden pair](Self::HiddenPair) with four digits and places.
    HiddenQuad HIDDEN_QUAD 26 "hidden quad" 54
        => Graded, Patterns(|it| subsets::hidden(it, HiddenQuad, 4)), subsets::hidden_sentence;
    /// The houses with two places for a digit split its places into two colours, one of them true.
    /// A colour that sees itself is false, and cells that see both lose the digit.
    SimpleColouring SIMPLE_COLOURING 50 "simple colouring" 54
        => Taught, Patterns(colouring::find), colouring::sentence;
    /// A [finned X-wing](Self::FinnedXWing) with three lines each way.
    FinnedSwordfish FINNED_SWORDFISH 51 "finned swordfish" 54
        => Taught, Patterns(|it| finned_fish::find(it, FinnedSwordfish, 3)), finned_fish::sentence;
    /// A [skyscraper](Self::Skyscraper) with a third house between its two, and with or without
    /// grouped cells.
    ThreeStrongLinks THREE_STRONG_LINKS 27 "three strong links" 54
        => Rated, Patterns(three_links::find), sentence::of_chain;
    /// Three cells that see each other have four digits between them. A cell with two of those
    /// digits sees every place of one, so it or the three must hold the other.
    WxyzWing WXYZ_WING 28 "WXYZ-wing" 55
        => Rated, Patterns(|it| large_wings::find(it, WxyzWing, 4)), large_wings::sentence;
    /// The open cells must not be left with two candidates each, and every digit with two places
    /// in a house. Types 1 to 4. Assumes that there is one solution.
    BivalueUniversalGrave BIVALUE_UNIVERSAL_GRAVE 29 "bivalue universal grave" 56
        => RatedAndTaught, Patterns(graves::find), graves::sentence;
    /// A [finned X-wing](Self::FinnedXWing) with four lines each way.
    FinnedJellyfish FINNED_JELLYFISH 52 "finned jellyfish" 58
        => Taught, Patterns(|it| finned_fish::find(it, FinnedJellyfish, 4)), finned_fish::sentence;
    /// Cells with two candidates force one another in a row, so that the first or the last holds
    /// some digit. Cells that see both lose it.
    XyChain XY_CHAIN 53 "XY-chain" 65
        => Taught, Shortest(|it| alternating::find(it, XyChain)), sentence::of_chain;
    /// Cells where a line meets a box, with some more of each, have no digit to spare. The rest of
    /// the line and of the box lose the digits that those need there.
    SueDeCoq SUE_DE_COQ 54 "Sue de Coq" 66
        => Taught, Patterns(sue_de_coq::find), sue_de_coq::sentence;
    /// Candidates, or groups of them, are off and on by turns, so that one end of the chain is
    /// true. Candidates that both ends rule out go. If the chain closes into a loop, that holds at
    /// every joint.
    AlternatingChain ALTERNATING_CHAIN 55 "alternating chain" 70
        => Taught, Shortest(|it| alternating::find(it, AlternatingChain)), sentence::of_chain;
    /// Two almost locked sets, each with one digit more than it has cells, cannot both hold X. So
    /// one holds Z, and cells that see every Z in both lose it. With two such Xs, both sets are
    /// locked.
    AlsXz ALS_XZ 56 "ALS-XZ" 75
        => Taught, Shortest(almost_locked::xz), almost_locked::xz_sentence;
    /// An [XY-wing](Self::XyWing) of [almost locked sets](Self::AlsXz) in place of cells.
    AlsXyWing ALS_XY_WING 57 "ALS-XY-wing" 80
        => Taught, Shortest(almost_locked::xy_wing), almost_locked::xy_wing_sentence;
    /// A [WXYZ-wing](Self::WxyzWing) with four cells and five digits.
    VwxyzWing VWXYZ_WING 30 "VWXYZ-wing" 62
        => Rated, Patterns(|it| large_wings::find(it, VwxyzWing, 5)), large_wings::sentence;
    /// Two cells lose each candidate that, whatever goes with it in the other, would leave nothing
    /// for a cell that sees them both.
    AlignedPairExclusion ALIGNED_PAIR_EXCLUSION 31 "aligned pair exclusion" 62
        => Rated, Patterns(aligned::pairs), aligned::sentence;
    /// Placing a digit forces its other places off and on in a ring. Cells that see both an on and
    /// an off lose the digit.
    XCycle X_CYCLE 32 "X-cycle" 65
    /// An assumption about a digit leads, by that digit's places alone, to its own opposite.
    XChain X_CHAIN 33 "X-chain" 66
    /// A ring of cells with two candidates each, which force one another. Cells that see two
    /// neighbours lose the digit that these share.
    YCycle Y_CYCLE 34 "Y-cycle" 65
    /// A ring with the links of both an [X-cycle](Self::XCycle) and a [Y-cycle](Self::YCycle).
    MixedCycle MIXED_CYCLE 35 "mixed cycle" 70
    /// An [X-chain](Self::XChain) that may also pass from one candidate of a cell to another.
    MixedChain MIXED_CHAIN 36 "mixed chain" 70
        => Rated, Chains(ChainFamily::Linear), sentence::of_chain;
    /// An [aligned pair exclusion](Self::AlignedPairExclusion) with three cells.
    AlignedTripleExclusion ALIGNED_TRIPLE_EXCLUSION 37 "aligned triple exclusion" 75
        => Rated, Patterns(aligned::triples), aligned::sentence;
    /// An assumption about a digit leads to a contradiction among that digit's places, where each
    /// link may rest on several before it.
    Nishio NISHIO 38 "Nishio" 75
        => Rated, Chains(ChainFamily::Nishio), sentence::of_chain;
    /// Every candidate of a cell, or every place of a digit in a house, leads to the same result.
    MultipleChains MULTIPLE_CHAINS 39 "multiple chains" 80
        => Rated, Chains(ChainFamily::Multiple), sentence::of_chain;
    /// [Multiple chains](Self::MultipleChains), or chains to a contradiction, where each link may
    /// rest on several before it.
    DynamicChains DYNAMIC_CHAINS 40 "dynamic chains" 85
        => Rated, Chains(ChainFamily::Dynamic), sentence::of_chain;
    /// [Dynamic chains](Self::DynamicChains) whose links may be pointing, claiming, pairs or
    /// X-wings.
    DynamicChainsWithPatterns DYNAMIC_CHAINS_WITH_PATTERNS 41 "dynamic chains with patterns" 90
        => Rated, Chains(ChainFamily::WithPatterns), sentence::of_chain;
    /// [Dynamic chains](Self::DynamicChains) whose links may be chains or cycles.
    NestedChains NESTED_CHAINS 42 "nested chains" 95
        => Rated, Chains(ChainFamily::WithLinear), sentence::of_chain;
    /// [Dynamic chains](Self::DynamicChains) whose links may be multiple chains.
    NestedMultipleChains NESTED_MULTIPLE_CHAINS 43 "nested multiple chains" 100
        => Rated, Chains(ChainFamily::WithMultiple), sentence::of_chain;
    /// [Dynamic chains](Self::DynamicChains) whose links may be dynamic chains.
    NestedDynamicChains NESTED_DYNAMIC_CHAINS 44 "nested dynamic chains" 105
        => Rated, Chains(ChainFamily::WithDynamic), sentence::of_chain;
    // The top of the scale is tried again with ever stronger families inside.
    (NestedDynamicChains)
        => Rated, Chains(ChainFamily::TwiceWithPatterns), sentence::of_chain;
    (NestedDynamicChains)
        => Rated, Chains(ChainFamily::TwiceWithLinear), sentence::of_chain;
    (NestedDynamicChains)
        => Rated, Chains(ChainFamily::TwiceWithMultiple), sentence::of_chain;
}};}
pub(super) use with_table;
