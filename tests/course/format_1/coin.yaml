family: bernoulli
summary: {n: 100, sum(x_i): 55}
random: true
