window.longFile = Array.from({ length: 300 }, (_, n) =>
  n % 10 === 9 ? "" : `  check("line ${n + 1}", /[0-9]/);`,
).join("\n");
