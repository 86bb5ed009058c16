// Where seats go, clockwise from the bottom, on a table that lies wide and on one that stands tall for a phone.
// Lengths are hundredths of the table's width.

/** More seats than this do not fit round the wide table, so they get the tall one on any screen. */
export const FULL_TABLE = 10;

export function seatingPlan(count, boards) {
  return { wide: widePlan(count, boards), tall: tallPlan(count, boards) };
}

/** Seats are spread evenly round a rectangle with round ends, and each bet lies towards the middle. */
function widePlan(count, boards) {
  const height = boards > 1 ? 62 : 57;
  const radius = height / 2 - 7.5;
  const straight = 50 - 8.5 - radius;
  const half = 2 * straight + Math.PI * radius;
  const seats = Array.from({ length: count }, (_, index) => {
    const distance = (2 * half * index) / count;
    const side = distance < half ? 1 : -1;
    const along = distance % half;
    const round = Math.min(Math.max(along - straight, 0), Math.PI * radius);
    const flat = round ? straight - Math.max(along - straight - round, 0) : along;
    const [outX, outY] = [-Math.sin(round / radius) * side, Math.cos(round / radius) * side];
    const [x, y] = [50 - flat * side + outX * radius, height / 2 + outY * radius];
    const atAnEnd = Math.abs(outX) > 0.8;
    const [betX, betY] = atAnEnd
      ? [-13.5 * Math.sign(outX), 2.5 - 11 * Math.max(outY, 0)]
      : [-9 * outX, outY > 0 ? -8.5 : 9.5];
    return { x, y, betX, betY };
  });
  return { height, seats };
}

/** One seat at the bottom, one or two at the top, and the rest down the sides, with their bets clear of the board. */
function tallPlan(count, boards) {
  const top = count % 2 ? [31, 69] : [50];
  const perSide = (count - 1 - top.length) / 2;
  const nearest = perSide % 2 ? 33 : boards > 1 ? 24 : 18;
  const below = Array.from({ length: Math.floor(perSide / 2) }, (_, index) => nearest + 25 * index);
  const offsets = [...below.map((offset) => -offset).reverse(), ...(perSide % 2 ? [0] : []), ...below];
  const height = Math.max(boards > 1 ? 116 : 106, 2 * ((below.at(-1) ?? 0) + (top.length > 1 ? 39 : 35)));
  const beside = (offset, inward) => ({
    x: 50 - 37.5 * inward,
    y: height / 2 + offset,
    ...(offset ? { betX: 22.5 * inward, betY: offset > 0 ? 0 : 2 } : { betX: 2 * inward, betY: 16 }),
  });
  const seats = [
    { x: 50, y: height - 13.5, betX: 0, betY: -14 },
    ...offsets.map((offset) => beside(offset, 1)).reverse(),
    ...top.map((x) => ({ x, y: 11.5, betX: (50 - x) / 4, betY: 16 })),
    ...offsets.map((offset) => beside(offset, -1)),
  ];
  return { height, seats };
}
