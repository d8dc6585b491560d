/* What the net sees of the position after a move. It mirrors doublesix_ai's net/, where
 * files.py describes each block of rows, and a test holds the two equal. */

enum {
    SHAPE = 0,
    SUIT = SHAPE + 3 * 5 * NUMBERS * 3,
    SHOWN = SUIT + NUMBERS * 3 * 4,
    SIZES = SHOWN + 3 * 3 * 3 * 5,
    FAR_SIZES = SIZES + 8 * 8,
    STOCK = FAR_SIZES + 6 * 6,
    POOL = STOCK + 3 * 15,
    WEIGHT = POOL + 22,
    TILE = WEIGHT + 2 * 13,
    MOBILITY = TILE + TILES + 1,
    SQUEEZE = MOBILITY + 2 * 4 * 12,
    PIPS = SQUEEZE + 8 * 6,
    RACE = PIPS + 20,
    FAR_REPLIES = RACE + 3 * 17,
    THREATS = FAR_REPLIES + 6 * 6,
    STAKES = THREATS + 8 * 4,
    COUNT = STAKES + 24,
    WILD = COUNT + 36,
    ROWS = WILD + 2 * 5 * 5 * 3,
    MOST_FEATURES = 5 * NUMBERS + 16
};

static const int STAKE_LEVELS[][4] = {[FIVES] = {5, 10, 15, 20}, [FIVES_AND_THREES] = {1, 2, 4, 6}};

/* levels[n] holds the tiles that can score the nth stake or more on these ends. */
static void find_scorers(const Ends *ends, Mask levels[4]) {
    int count = count_ends(ends);
    for (int end = 0; end < ends->size; end++) {
        int number = ends->number[end], kind = ends->kind[end];
        int rest = kind == LONE ? count : count - number * HALVES[kind];
        FOR_TILES(tile, SUITS[number]) {
            int outer = HIGH[tile] + LOW[tile] - number, total = rest + outer * (1 + (outer == number));
            for (int level = 0, points = points_for(total); level < 4; level++)
                if (points >= STAKE_LEVELS[rules.counting][level]) levels[level] |= BIT(tile);
        }
    }
}

static int list_features(const Position *at, const Move *move, int *rows) {
    int size = 0, seat = at->turn, draws = move->tile == DRAW, others[3], sizes[3], roles[NUMBERS + 1] = {0};
    Mask held = at->hands[seat], hand = held & ~BIT(move->tile), unseen = ALL ^ at->laid ^ held;
    Mask undealt = at->stock ? 0 : ALL, fits = fitting(&move->ends);
    for (int far = 0, other = seat; far < 3; far++) {
        others[far] = other = other + 1 == rules.seats ? 0 : other + 1;
        sizes[far] = count_of(at->hands[other]);
        if (other != seat) undealt &= at->lacks[other];
    }
    unseen &= ~undealt;
    for (int end = 0; end < move->ends.size; end++) roles[wanted(move->ends.number[end])]++;
    for (int suit = 0; suit < NUMBERS; suit++) {
        Mask tiles = suit_tiles(suit), twin = DOUBLE[suit] & tiles;
        int role = least(roles[suit], 2), own = count_of(hand & tiles);
        int out = least(count_of(unseen & tiles), TOP), doubled = hand & twin ? 1 : unseen & twin ? 2 : 0;
        rows[size++] = SHAPE + ((role * 5 + least(own, 4)) * NUMBERS + out) * 3 + doubled;
        rows[size++] = SUIT + (suit * 3 + role) * 4 + least(own, 3);
        for (int far = 0; far < least(rules.seats, 3); far++) {
            int shown = least(at->marks[others[far]] >> 4 * suit & 7, VOID);
            if (shown) rows[size++] = SHOWN + ((far * 3 + role) * 3 + least(own, 2)) * 5 + shown;
        }
    }
    Mask possible = unseen & ~at->lacks[others[0]];
    int pool = count_of(unseen), weight = pips_of(unseen), pips = pips_of(hand);
    int replies = count_of(possible & fits), rivals = sizes[0];
    if (rules.partners) rivals += sizes[2] - least(sizes[1], rivals + sizes[2]);
    int lead = pips - (pool ? rivals * weight / pool : 0) + 25;
    rows[size++] = SIZES + (least(count_of(held), 8) - 1) * 8 + least(sizes[0], 8) - 1;
    rows[size++] = STOCK + (rules.seats - 2) * 15 + least(at->stock, 14);
    rows[size++] = POOL + least(count_of(possible), 21);
    rows[size++] = WEIGHT + rules.subtract * 13 + (pool ? least(weight / pool, 12) : 0);
    rows[size++] = TILE + move->tile;
    rows[size++] = MOBILITY + (draws * 4 + least(count_of(hand & fits), 3)) * 12 + least(replies, 11);
    rows[size++] = SQUEEZE + least(replies, 7) * 6 + least(sizes[0], 6) - 1;
    rows[size++] = PIPS + least(pips / 3, 19);
    rows[size++] = RACE + least(count_of(unseen & fits), 2) * 17 + (lead < 0 ? 0 : least(lead / 3, 16));
    if (rules.seats > 2) {
        int across = count_of(unseen & fits & ~at->lacks[others[1]]);
        int before = rules.seats > 3 ? count_of(unseen & fits & ~at->lacks[others[2]]) : 0;
        rows[size++] = FAR_SIZES + (least(sizes[1], 6) - 1) * 6 + least(sizes[2], 6) - 1;
        rows[size++] = FAR_REPLIES + least(across, 5) * 6 + least(before, 5);
    }
    if (rules.counting) {
        Mask levels[4] = {0};
        int stakes = 0;
        find_scorers(&move->ends, levels);
        for (int level = 0; level < 4; level++) stakes += count_of(possible & levels[level]);
        rows[size++] = THREATS + least(count_of(possible & levels[0]), 7) * 4 + least(count_of(hand & levels[0]), 3);
        rows[size++] = STAKES + least(stakes, 23);
        rows[size++] = COUNT + least(count_ends(&move->ends), 35);
    }
    if (rules.matadors)
        rows[size++] = WILD + ((draws * 5 + count_of(hand & MATADORS)) * 5 + count_of(unseen & MATADORS)) * 3 + roles[NUMBERS];
    return size;
}
