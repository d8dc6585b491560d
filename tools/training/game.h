/* A round of dominoes on bit masks, for self-play. It mirrors doublesix_ai's kernel, and a test
 * holds it to the rules engine at the nets' presets. It knows no target or bonus, and never passes
 * the lead. */

#include <stdint.h>
#include <string.h>

enum { TOP = 6, NUMBERS = TOP + 1, TILES = NUMBERS * (NUMBERS + 1) / 2 };
typedef uint64_t Mask;
#define BIT(tile) ((Mask)1 << (tile))
#define ALL (BIT(TILES) - 1)
#define count_of __builtin_popcountll
#define FOR_TILES(tile, mask) \
    for (Mask rest_ = (mask), tile; rest_ && (tile = __builtin_ctzll(rest_), 1); rest_ &= rest_ - 1)

enum { PLAIN, CROSSWISE, LONE, SPINNER, BARE_ARM };
static const int HALVES[] = {1, 2, 2, 2, 0};
enum { LEFT = 1, SHUNNED = 2, VOID = 4 }; /* what a seat has shown about a suit */
enum { DRAW = TILES, MOST_MOVES = 64 };
enum { NO_COUNT, FIVES, FIVES_AND_THREES };

/* train.py writes these numbers, in this order. `point` is what one is worth to the net. */
typedef struct {
    int seats, hand, reserve, forced_lead, partners, spinner, matadors, counting, subtract, point;
} Rules;

typedef struct {
    int8_t size, number[4], kind[4];
} Ends;

typedef struct {
    int tile, outer, points;
    Ends ends;
} Move;

typedef struct {
    Mask hands[4], lacks[4], laid;
    uint64_t marks[4]; /* four bits for each suit */
    int points[4], turn, stock, drew, over, passes;
    const int8_t *boneyard;
    Ends ends;
} Position;

static Rules rules;
static int HIGH[TILES], LOW[TILES];
static Mask SUITS[NUMBERS], DOUBLE[NUMBERS], MATADORS, PIP_PLACES[4];
static uint64_t chance_state;

static int least(int a, int b) { return a < b ? a : b; }
static int sides(void) { return rules.partners ? 2 : rules.seats; }
static int side_of(int seat) { return rules.partners ? seat & 1 : seat; }

static int below(int limit) {
    uint64_t word = chance_state += 0x9E3779B97F4A7C15u;
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9u;
    word = (word ^ word >> 27) * 0x94D049BB133111EBu;
    return (word >> 32) * limit >> 32;
}

static void number_tiles(void) {
    for (int high = 0, tile = 0; high < NUMBERS; high++)
        for (int low = 0; low <= high; low++, tile++) {
            HIGH[tile] = high, LOW[tile] = low;
            SUITS[high] |= BIT(tile), SUITS[low] |= BIT(tile);
            if (high == low) DOUBLE[high] = BIT(tile);
            if ((high + low) % 7 == 0) MATADORS |= BIT(tile);
            for (int place = 0; place < 4; place++)
                if ((high + low) >> place & 1) PIP_PLACES[place] |= BIT(tile);
        }
}

static int pips_of(Mask mask) {
    int pips = 0;
    for (int place = 0; place < 4; place++) pips += count_of(mask & PIP_PLACES[place]) << place;
    return pips;
}

static Mask suit_tiles(int suit) { return rules.matadors ? SUITS[suit] & ~MATADORS : SUITS[suit]; }

/* The suit that follows a number; NUMBERS is no suit. */
static int wanted(int number) { return rules.matadors ? NUMBERS - number : number; }

static Mask fitting(const Ends *ends) {
    Mask fits = !ends->size ? ALL : rules.matadors ? MATADORS : 0;
    for (int end = 0; end < ends->size; end++)
        if (wanted(ends->number[end]) < NUMBERS) fits |= SUITS[wanted(ends->number[end])];
    return fits;
}

static int count_ends(const Ends *ends) {
    int count = 0;
    for (int end = 0; end < ends->size; end++) count += ends->number[end] * HALVES[ends->kind[end]];
    return count;
}

static void add_end(Ends *ends, int number, int kind) {
    ends->number[ends->size] = number, ends->kind[ends->size++] = kind;
}

static int points_for(int count) {
    if (rules.counting == FIVES) return count % 5 ? 0 : count;
    return (count % 5 ? 0 : count / 5) + (count % 3 ? 0 : count / 3);
}

static Move scored(int tile, int outer, Ends ends) {
    return (Move){tile, outer, rules.counting ? points_for(count_ends(&ends)) : 0, ends};
}

static Move cover(Ends ends, int end, int tile, int outer) {
    int number = ends.number[end], kind = ends.kind[end], spun = !rules.spinner || ends.size == 4;
    for (int other = 0; other < ends.size; other++) spun |= ends.kind[other] >= LONE;
    ends.number[end] = outer;
    ends.kind[end] = !rules.counting || HIGH[tile] != LOW[tile] ? PLAIN : spun ? CROSSWISE : SPINNER;
    if (kind == LONE) add_end(&ends, number, rules.spinner ? SPINNER : CROSSWISE);
    if (kind == SPINNER) add_end(&ends, number, BARE_ARM), add_end(&ends, number, BARE_ARM);
    return scored(tile, outer, ends);
}

static int list_plays(const Ends *ends, Mask hand, Move *moves) {
    int size = 0;
    if (!ends->size) FOR_TILES(tile, hand) {
        Ends led = {0};
        int lone = rules.counting && HIGH[tile] == LOW[tile];
        add_end(&led, HIGH[tile], lone ? LONE : PLAIN);
        if (!lone) add_end(&led, LOW[tile], PLAIN);
        moves[size++] = scored(tile, -1, led);
    }
    for (int end = 0; end < ends->size; end++) {
        int repeat = 0, suit = wanted(ends->number[end]);
        for (int other = 0; other < end; other++)
            repeat |= ends->number[other] == ends->number[end] && ends->kind[other] == ends->kind[end];
        if (repeat) continue;
        if (suit < NUMBERS) FOR_TILES(tile, hand & suit_tiles(suit))
            moves[size++] = cover(*ends, end, tile, HIGH[tile] + LOW[tile] - suit);
        if (rules.matadors) FOR_TILES(tile, hand & MATADORS) {
            moves[size++] = cover(*ends, end, tile, LOW[tile]);
            if (tile) moves[size++] = cover(*ends, end, tile, HIGH[tile]);
        }
    }
    return size;
}

static uint64_t mark(int number, uint64_t flag) {
    return wanted(number) < NUMBERS ? flag << 4 * wanted(number) : 0;
}

/* The side that wins a block, or -1 for a tie. */
static int block_winner(const Position *at) {
    int pips[4] = {0}, winner = 0, shared = 0;
    for (int seat = 0; seat < rules.seats; seat++) pips[side_of(seat)] += pips_of(at->hands[seat]);
    for (int side = 1; side < sides(); side++) {
        if (pips[side] < pips[winner]) winner = side, shared = 0;
        else if (pips[side] == pips[winner]) shared = 1;
    }
    return shared ? -1 : winner;
}

/* The seat to move has gone out, or else the round is blocked. */
static void settle(Position *at, int out) {
    int winner = out ? side_of(at->turn) : block_winner(at), own = 0, award = 0;
    at->over = 1;
    if (winner < 0) return;
    for (int seat = 0; seat < rules.seats; seat++)
        *(side_of(seat) == winner ? &own : &award) += pips_of(at->hands[seat]);
    if (!out && rules.subtract) award -= least(own, award);
    if (rules.counting == FIVES) award = (award + 2) / 5 * 5;
    if (rules.counting == FIVES_AND_THREES) award = out;
    at->points[winner] += award;
}

/* A draw or a pass. A drawn tile that is kept cancels what the seat showed before. */
static void show_void(Position *at) {
    int seat = at->turn;
    if (at->drew) at->marks[seat] = at->lacks[seat] = 0;
    for (int end = 0; end < at->ends.size; end++) at->marks[seat] |= mark(at->ends.number[end], VOID);
    at->lacks[seat] |= fitting(&at->ends);
}

static void next_seat(Position *at) {
    at->turn = at->turn + 1 == rules.seats ? 0 : at->turn + 1, at->drew = 0;
}

static void make(Position *at, const Move *move) {
    int seat = at->turn;
    if (move->tile == DRAW) {
        show_void(at);
        at->hands[seat] |= BIT(*at->boneyard++), at->stock--, at->drew = 1;
        return;
    }
    Mask bit = BIT(move->tile);
    for (int end = 0; end < at->ends.size; end++) {
        int suit = wanted(at->ends.number[end]);
        if (suit < NUMBERS && !(suit_tiles(suit) & bit)) at->marks[seat] |= mark(at->ends.number[end], SHUNNED);
    }
    if (move->outer >= 0) at->marks[seat] |= mark(move->outer, LEFT);
    else if (!rules.forced_lead) at->marks[seat] |= mark(HIGH[move->tile], LEFT) | mark(LOW[move->tile], LEFT);
    at->passes = 0;
    at->hands[seat] ^= bit, at->laid |= bit, at->ends = move->ends;
    at->points[side_of(seat)] += move->points;
    if (!at->hands[seat]) settle(at, 1);
    next_seat(at);
}

/* Makes the forced moves, and lists those of the next real choice. None: the round is over. */
static int next_choice(Position *at, Move *moves) {
    while (!at->over) {
        int size = list_plays(&at->ends, at->hands[at->turn], moves);
        if (at->stock && at->ends.size && (rules.matadors || !size))
            moves[size++] = (Move){DRAW, -1, 0, at->ends};
        if (size > 1) return size;
        if (size) make(at, moves);
        else if (++at->passes == rules.seats) settle(at, 0);
        else show_void(at), next_seat(at);
    }
    return 0;
}

static int lead_rank(int tile) {
    return (HIGH[tile] == LOW[tile]) * 1000 + (HIGH[tile] + LOW[tile]) * NUMBERS + HIGH[tile];
}

static Position deal(int8_t order[TILES]) {
    Position at = {0};
    for (int tile = 0; tile < TILES; tile++) {
        int place = below(tile + 1);
        order[tile] = order[place], order[place] = tile;
    }
    int dealt = rules.seats * rules.hand, best = 0;
    for (int place = 0; place < dealt; place++) {
        at.hands[place / rules.hand] |= BIT(order[place]);
        if (lead_rank(order[place]) > lead_rank(order[best])) best = place;
    }
    at.boneyard = order + dealt, at.stock = TILES - dealt - rules.reserve;
    at.turn = rules.forced_lead ? best / rules.hand : below(rules.seats);
    if (rules.forced_lead) {
        Move lead;
        for (int tile = 0; tile < TILES; tile++)
            for (int seat = 0; seat < rules.seats; seat++)
                if (lead_rank(tile) > lead_rank(order[best])) at.lacks[seat] |= BIT(tile);
        list_plays(&at.ends, BIT(order[best]), &lead);
        make(&at, &lead);
    }
    return at;
}

/* A side's points less the mean of the other sides', on the nets' scale. */
static float margin(const Position *at, int seat) {
    int total = 0, own = at->points[side_of(seat)];
    for (int side = 0; side < sides(); side++) total += at->points[side];
    return (own - (float)(total - own) / (sides() - 1)) * rules.point / 64;
}
