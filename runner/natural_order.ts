/** Orders names as people do, 2 before 10, and in the same way under every locale. */
export function naturalOrder(a: string, b: string): number {
  const [first, second] = [a, b].map((name) => name.toLowerCase().split(/(\d+)/));
  for (let index = 0; index < Math.min(first.length, second.length); index++) {
    const isNumber = index % 2 === 1;
    const order = isNumber
      ? compare(BigInt(first[index]), BigInt(second[index]))
      : compare(first[index], second[index]);
    if (order !== 0) return order;
  }
  return first.length - second.length || compare(a, b);
}

function compare<Value extends string | bigint>(a: Value, b: Value): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
