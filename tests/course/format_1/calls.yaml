family: poisson
random: {n: 12..20, lambda: 2..9}
