family: normal
random: {n: 6..10, mu: 10..30, sigma: 1..4, decimals: 1}
