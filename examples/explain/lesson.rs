//! How each technique works in general, for a reader who has not met it.

use sudokit::Technique;

#[expect(clippy::enum_glob_use, clippy::too_many_lines, reason = "it is one table")]
pub const fn how_it_works(technique: Technique) -> &'static str {
    use Technique::*;
    match technique {
        LastCell => "A house with one empty cell lacks one digit.",
        HiddenSingleInBox | HiddenSingleInLine => {
            "Choose a digit, and cross out each cell of a house that already sees it. If one cell is \
             left, the digit goes there."
        }
        NakedSingle => "When a cell has lost eight digits, it is the ninth.",
        DirectPointing | DirectClaiming => {
            "A digit's places in the shaded house all lie in an outlined one, so the rest of that \
             house loses it. That leaves the digit one place in a third house."
        }
        DirectHiddenPair | DirectHiddenTriple => {
            "Two digits of a house have only two cells between them, or three digits three, so they \
             fill those cells. Another digit is pushed out, and has one place left."
        }
        Pointing | Claiming => {
            "All of a digit's places in one house lie where it crosses another. Whichever is right, \
             it serves both houses, so the rest of the second loses the digit."
        }
        NakedPair | NakedTriple | NakedQuad => {
            "Some cells of a house have only as many digits between them as there are cells. They \
             use those digits up, so the rest of the house loses them."
        }
        HiddenPair | HiddenTriple | HiddenQuad => {
            "Some digits have only as many places in a house as there are digits. They fill those \
             cells, which lose their other candidates."
        }
        XWing | Swordfish | Jellyfish => {
            "Look at one digit. Each shaded line needs it once, and can have it only on an outlined \
             line. There are as many of one as of the other, so the shaded lines use up the digit \
             of every outlined one."
        }
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => {
            "But for the fins, the shaded lines could have the digit only on as many outlined lines, \
             and would use it up there. Either they do, or a fin is true. A cell of an outlined line \
             that sees every fin loses the digit both ways."
        }
        Skyscraper | TwoStringKite | TurbotCrane | GroupedStrongLinks | ThreeStrongLinks => {
            "Each shaded house has two places, or groups of places, for one digit. Suppose that it is \
             not at the ring: the arrows then force it to the far end. So one of the ends is true, \
             and a cell that sees both loses the digit."
        }
        EmptyRectangle => {
            "A digit's places in a box make a cross or an L, so it is on one arm or the other. The \
             other shaded house has two places for it, and one of them would rule out an arm. So \
             its second place is true, or the second arm is. A cell that sees both loses the digit."
        }
        XyWing | XyzWing => {
            "Try each digit of the pivot in turn. Every one puts the same digit in a wing, or in the \
             pivot itself. A cell that sees all of those places loses that digit."
        }
        WxyzWing | VwxyzWing => {
            "The wings see each other, and have just one digit more than they have cells. If the \
             pivot takes one away, they need all the others. A candidate goes if it is ruled out \
             whichever digit the pivot takes."
        }
        WWing => {
            "Two cells have the same two candidates. If both took one of them, the shaded house would \
             have no place for it. So at least one takes the other, and a cell that sees both loses \
             that digit."
        }
        RemotePair => {
            "Along a chain of cells with the same two candidates, the digits alternate. With an even \
             number of cells the ends differ, so a cell that sees both can be neither digit."
        }
        UniqueRectangle | UniqueLoop => {
            "If these cells held only the two digits, swapping them would leave every house complete, \
             and give a second solution. The puzzle has only one, so at least one extra candidate \
             is true."
        }
        HiddenRectangle => {
            "Four cells in two boxes must not hold only two digits, since swapping them would give a \
             second solution. The struck candidate would force the other digit into the next two \
             corners, as its last places in the shaded lines, and itself into the far one."
        }
        BivalueUniversalGrave => {
            "Suppose that each open cell had two candidates, and each digit two places in a house. \
             The candidates that one solution left over would make a second. The puzzle has only \
             one, so at least one extra candidate is true."
        }
        SimpleColouring => {
            "Where a house has two places for a digit, give them opposite colours, and carry on from \
             house to house. One colour is all true, and the other all false. A colour that sees \
             itself is the false one, and a cell that sees both loses the digit."
        }
        SueDeCoq => {
            "Take some cells where a line crosses a box, some more of the line, and some more of the \
             box. Count each digit as often as it could appear in them. If that only just fills the \
             cells, every one is needed, and the rest of the line or the box loses it."
        }
        AlsXz => {
            "An almost locked set is some cells of a house with one digit more than cells. Take any \
             digit away, and it needs all the others. An arrow marks a digit that only one of the \
             two sets can have, so the other is locked."
        }
        AlsXyWing => {
            "An almost locked set is some cells of a house with one digit more than cells. Take any \
             digit away, and it needs all the others. The pivot set takes one from at least one of \
             the other two. A cell that sees every place of a digit in both of those loses it."
        }
        AlignedPairExclusion | AlignedTripleExclusion => {
            "List every way to fill the chosen cells. Strike out those that repeat a digit in a house, \
             or that empty a cell which sees them all. A candidate goes if no way with it is left."
        }
        XyChain | XChain | MixedChain | AlternatingChain | XCycle | YCycle | MixedCycle => {
            "Suppose that the ringed candidate is false, and follow the arrows: the far end is then \
             true. So one of the ends is true, and whatever clashes with both goes. If the chain \
             closes into a loop, the same holds for the ends of every dashed arrow."
        }
        MultipleChains => {
            "A cell is one of its candidates, and a digit is in one of its places in a house. Follow a \
             chain from each. What they all lead to is true."
        }
        NestedChains | NestedMultipleChains | NestedDynamicChains => {
            "Suppose something, and play on. Where that stalls, find a whole chain in the supposed \
             position, and go on from what it removes. Dotted arrows lead to those inner steps."
        }
        _ => {
            "Suppose something, and play on, keeping all that follows. If that ends in a \
             contradiction, it was wrong. If every case leads to the same result, that is true."
        }
    }
}
