/* Trains one net by self-play. train.py compiles and runs it.
 *
 *   selfplay train ROUNDS FILE < TABLES    writes the weights to FILE
 *   selfplay trace ROUNDS FILE < TABLES    prints rounds and the scores of those weights, for the test
 *
 * Each line of TABLES is one `Rules`, and each round is played at one of them. The compiler is
 * given UNITS.
 *
 * At every choice each move is played out on the same deal, and the scores move towards those
 * results: policy gradient over all moves with an entropy bonus, so a score is in points. */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "game.h"

#include "rows.h"

#define MOST_TABLES 1000
#define RATE 0.25f
#define SOFTNESS 3.0f /* points */
#define STEPS 64 /* a stored weight counts 64ths of a point, in one signed byte */

/* Eight lanes fill an AVX2 register. The compiler takes a wider vector apart, at ten times the cost. */
enum { LANES = 8, BLOCKS = UNITS / LANES };
typedef float Lanes __attribute__((vector_size(4 * LANES)));
typedef int Flags __attribute__((vector_size(4 * LANES)));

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
    float score = (float)move->points * rules.point / 64;
    for (int lane = 0; lane < LANES; lane++) score += total[lane];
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

static Rules tables[MOST_TABLES];
static int table_count;

static void read_tables(void) {
    enum { FIELDS = sizeof(Rules) / sizeof(int) };
    int numbers[FIELDS];
    for (int n = 0; table_count < MOST_TABLES && scanf("%d", numbers + n) == 1; n = (n + 1) % FIELDS)
        if (n == FIELDS - 1) memcpy(tables + table_count++, numbers, sizeof numbers);
}

static int all_but(int seat) {
    int seats = 0;
    for (int other = 0; other < rules.seats; other++) seats |= (side_of(other) != side_of(seat)) << other;
    return seats;
}

static void train(long rounds) {
    for (int row = SHAPE; row < ROWS; row++)
        for (int unit = 0; unit < UNITS; unit++)
            weights[row][unit / LANES][unit % LANES] = (below(2001) - 1000) * 1e-4f;
    for (long round = 0; round < rounds; round++) {
        int8_t order[TILES] = {0};
        Move moves[MOST_MOVES];
        rules = tables[below(table_count)];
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
            fputc(128 + (squares[row] ? lrintf(weights[row][unit / LANES][unit % LANES] * STEPS) : 0), file);
}

static void load(FILE *file) {
    for (int row = 0; row < ROWS; row++)
        for (int unit = 0; unit < UNITS; unit++)
            weights[row][unit / LANES][unit % LANES] = (fgetc(file) - 128.0f) / STEPS;
}

static void report(void) {
    enum { DEALS = 20000 };
    double total = 0;
    for (int n = 0; n < DEALS; n++) {
        int8_t order[TILES] = {0};
        rules = tables[0];
        Position at = deal(order);
        for (int seat = 0; seat < 2; seat++) total += play_out(at, seat, all_but(seat));
    }
    printf("%+.2f points a round against Eager, without search\n", total / DEALS / 2 * 64 / rules.point);
}

/* One JSON object a round: the deal, and at each choice the scores and the move made. */
static void trace(long rounds) {
    while (rounds--) {
        int8_t order[TILES] = {0};
        Move moves[MOST_MOVES];
        Judged judged;
        int table = rounds % table_count;
        rules = tables[table];
        Position at = deal(order);
        printf("{\"table\": %d, \"turn\": %d, \"deal\": [", table, at.turn);
        for (int place = 0; place < TILES; place++) printf(place ? ", %d" : "%d", order[place]);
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
    if (count == 4) read_tables();
    if (!table_count) return fputs("usage: selfplay train|trace ROUNDS FILE < TABLES\n", stderr), 2;
    const char *path = arguments[3];
    int trains = !strcmp(arguments[1], "train");
    FILE *file = fopen(path, trains ? "w+b" : "rb");
    if (!file) return perror(path), 1;
    number_tiles();
    if (trains) train(atol(arguments[2])), save(file), rewind(file);
    load(file);
    if (trains) report();
    else trace(atol(arguments[2]));
    return fclose(file) != 0;
}
