/* Trains one net by self-play. train.py compiles and runs it.
 *
 *   selfplay train GAME SEATS ROUNDS FILE    SEATS is 2, or 4 for the larger tables
 *   selfplay trace GAME SEATS ROUNDS FILE    prints rounds and the net's scores, for the test
 *
 * At every choice each move is played out on the same deal, and the scores move towards those
 * results: policy gradient over all moves with an entropy bonus, so a score is in points. */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "game.h"

#include "rows.h"

#define UNITS 64
#define RATE 0.25f
#define SOFTNESS 3.0f /* points */
#define STEPS 64 /* a stored weight counts 64ths of a point, in one signed byte */

typedef float Lanes __attribute__((vector_size(64)));
typedef int Flags __attribute__((vector_size(64)));
enum { BLOCKS = UNITS / 16 };

typedef struct {
    int size, rows[MOST_FEATURES];
    Lanes sums[BLOCKS];
    float score;
} Judged;

static Lanes weights[ROWS][BLOCKS];
static float squares[ROWS]; /* AdaGrad's sum, one for each row */

/* The first half of the units add to the score and the second half take from it. */
static float judge(const Position *at, const Move *move, Judged *judged) {
    Lanes sums[BLOCKS] = {0}, total = {0};
    judged->size = list_features(at, move, judged->rows);
    for (int n = 0; n < judged->size; n++)
        for (int block = 0; block < BLOCKS; block++) sums[block] += weights[judged->rows[n]][block];
    for (int block = 0; block < BLOCKS; block++) {
        Lanes active = (Lanes)((Flags)sums[block] & (sums[block] > 0));
        total += block < BLOCKS / 2 ? active : -active;
        judged->sums[block] = sums[block];
    }
    float score = move->points;
    for (int lane = 0; lane < 16; lane++) score += total[lane];
    return judged->score = score;
}

/* Seats in `eager` take points and shed pips, as many people do; the others follow the net. */
static int pick(const Position *at, const Move *moves, int size, int eager) {
    int best = 0;
    float top = -1e9f;
    for (int n = 0; n < size; n++) {
        Judged judged;
        int tile = moves[n].tile;
        float score = !(eager >> at->turn & 1) ? judge(at, moves + n, &judged)
                      : tile == DRAW ? -1
                      : moves[n].points * 1000 + (HIGH[tile] + LOW[tile]) * 50 + below(50);
        if (score > top) top = score, best = n;
    }
    return best;
}

static float play_out(Position at, int seat, int eager) {
    Move moves[MOST_MOVES];
    for (int size; (size = next_choice(&at, moves));) make(&at, moves + pick(&at, moves, size, eager));
    return margin(&at, seat);
}

static void nudge(const Judged *judged, float error, float rate) {
    Lanes slope[BLOCKS], limit = (Lanes){0} + 127.0f / STEPS;
    for (int block = 0; block < BLOCKS; block++) {
        Lanes signed_error = (Lanes){0} + (block < BLOCKS / 2 ? error : -error);
        slope[block] = (Lanes)((Flags)signed_error & (judged->sums[block] > 0));
    }
    for (int n = 0; n < judged->size; n++) {
        int row = judged->rows[n];
        float step = rate / sqrtf(3000 + (squares[row] += error * error));
        for (int block = 0; block < BLOCKS; block++) {
            Lanes moved = weights[row][block] + slope[block] * step;
            Flags inside = moved * moved <= limit * limit;
            weights[row][block] = (Lanes)(((Flags)moved & inside) | ((Flags)weights[row][block] & ~inside));
        }
    }
}

/* Learns from one choice, and returns the move that the net liked best. */
static int learn(const Position *at, const Move *moves, int size, int eager, float rate) {
    static Judged judged[MOST_MOVES];
    float shares[MOST_MOVES], errors[MOST_MOVES], total = 0, mean = 0;
    int best = 0, tried = 0;
    for (int n = 0; n < size; n++)
        if (judge(at, moves + n, judged + n) > judged[best].score) best = n;
    for (int n = 0; n < size; n++) {
        shares[n] = expf((judged[n].score - judged[best].score) / SOFTNESS) + 0.02f;
        if (shares[n] < 0.25f) /* an unlikely move is tried less often, and then counts for more */
            shares[n] = below(1000) < shares[n] * 4000 ? 0.25f : 0;
        tried += shares[n] > 0, total += shares[n];
    }
    if (tried < 2) return best;
    for (int n = 0; n < size; n++) {
        if (!shares[n]) continue;
        Position after = *at;
        make(&after, moves + n);
        errors[n] = play_out(after, at->turn, eager) - judged[n].score;
        mean += errors[n] * (shares[n] /= total);
    }
    for (int n = 0; n < size; n++)
        if (shares[n]) nudge(judged + n, shares[n] * (errors[n] - mean), rate);
    return best;
}

/* Mostly the game's presets; one round in six has house rules. */
static void pick_rules(const char *game, int seats, int presets_only) {
    int block = !strcmp(game, "block"), draw = !strcmp(game, "draw");
    if (draw && seats > 2 && below(2)) block = 1, draw = 0; /* one net serves both */
    rules = (Rules){.fives = !strcmp(game, "fives"), .matadors = !strcmp(game, "matador"),
                    .partners = !strcmp(game, "partners")};
    rules.seats = rules.partners ? 4 : seats == 2 ? 2 : 3 + below(2);
    int to_61 = (block || draw) && !presets_only && !below(4);
    rules.hand = rules.seats == 2 || rules.matadors || rules.partners ? 7 : draw && to_61 ? 6 : 5;
    rules.forced_lead = rules.partners ? !below(5) : (block || draw) && !to_61;
    rules.subtract = to_61 || rules.matadors;
    rules.reserve = draw && to_61 ? 2 : 0;
    if (!presets_only && !below(6)) {
        rules.hand = 3 + below(least(28 / rules.seats, 11) - 2);
        rules.forced_lead = below(2), rules.subtract = below(2);
        int boneyard = 28 - rules.seats * rules.hand;
        rules.reserve = below(3) ? below(boneyard + 1) : below(2) * boneyard;
    }
    if (block) rules.reserve = 28 - rules.seats * rules.hand;
}

static int all_but(int seat) {
    int seats = 0;
    for (int other = 0; other < rules.seats; other++) seats |= (side_of(other) != side_of(seat)) << other;
    return seats;
}

static void train(const char *game, int seats, long rounds) {
    for (int row = SHAPE; row < ROWS; row++)
        for (int unit = 0; unit < UNITS; unit++)
            weights[row][unit / 16][unit % 16] = (below(2001) - 1000) * 1e-4f;
    for (long round = 0; round < rounds; round++) {
        int8_t order[28] = {0};
        Move moves[MOST_MOVES];
        pick_rules(game, seats, 0);
        Position at = deal(order);
        int eager = below(5) ? 0 : all_but(0);
        float rate = RATE * (1 - (float)round / rounds);
        for (int size; (size = next_choice(&at, moves));) {
            int learns = !(eager >> at.turn & 1);
            int chosen = learns ? learn(&at, moves, size, eager, rate) : pick(&at, moves, size, eager);
            make(&at, moves + (below(25) ? chosen : below(size)));
        }
    }
}

static void save(FILE *file) {
    for (int row = 0; row < ROWS; row++)
        for (int unit = 0; unit < UNITS; unit++)
            fputc(128 + (squares[row] ? lrintf(weights[row][unit / 16][unit % 16] * STEPS) : 0), file);
}

static void load(FILE *file) {
    for (int row = 0; row < ROWS; row++)
        for (int unit = 0; unit < UNITS; unit++)
            weights[row][unit / 16][unit % 16] = (fgetc(file) - 128.0f) / STEPS;
}

static void report(const char *game, int seats) {
    enum { DEALS = 200000 };
    double total = 0;
    for (int n = 0; n < DEALS; n++) {
        int8_t order[28] = {0};
        pick_rules(game, seats, 1);
        Position at = deal(order);
        for (int seat = 0; seat < 2; seat++) total += play_out(at, seat, all_but(seat));
    }
    printf("%+.2f points a round against Eager, without search\n", total / DEALS / 2);
}

/* One JSON object a round: the deal, and at each choice the scores and the move made. */
static void trace(const char *game, int seats, long rounds) {
    while (rounds--) {
        int8_t order[28] = {0};
        Move moves[MOST_MOVES];
        Judged judged;
        pick_rules(game, seats, 0);
        Position at = deal(order);
        printf("{\"rules\": [%d, %d, %d, %d, %d], \"turn\": %d, \"deal\": [", rules.seats, rules.hand,
               rules.reserve, rules.forced_lead, rules.subtract, at.turn);
        for (int place = 0; place < 28; place++) printf(place ? ", %d" : "%d", order[place]);
        printf("], \"choices\": [");
        for (int size, first = 1; (size = next_choice(&at, moves)); first = 0) {
            int chosen = below(size);
            printf(first ? "[" : ", [");
            for (int n = 0; n < size; n++) {
                const Move *move = moves + (chosen + n) % size;
                printf("%s[%d, %ld, [", n ? ", " : "", move->tile, lrintf(judge(&at, move, &judged) * STEPS));
                for (int end = 0; end < move->ends.size; end++)
                    printf("%s[%d, %d]", end ? ", " : "", move->ends.number[end], move->ends.kind[end]);
                printf("], %d]", move->outer);
            }
            printf("]");
            make(&at, moves + chosen);
        }
        printf("], \"points\": [%d, %d, %d, %d]}\n", at.points[0], at.points[1], at.points[2], at.points[3]);
    }
}

int main(int count, char **arguments) {
    if (count != 6) return fputs("usage: selfplay train|trace GAME SEATS ROUNDS FILE\n", stderr), 2;
    const char *game = arguments[2], *path = arguments[5];
    int seats = atoi(arguments[3]), trains = !strcmp(arguments[1], "train");
    FILE *file = fopen(path, trains ? "w+b" : "rb");
    if (!file) return perror(path), 1;
    number_tiles();
    if (trains) train(game, seats, atol(arguments[4])), save(file), rewind(file);
    load(file);
    if (trains) report(game, seats);
    else trace(game, seats, atol(arguments[4]));
    return fclose(file) != 0;
}
