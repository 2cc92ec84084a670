# Writes sample.csv, and the estimates of the package survey to expected.csv.
# Run in this directory: sh ../../../../scripts/rscript.sh survey.R
suppressMessages(library(survey))
set.seed(1)
d <- data.frame(stratum = rep(c("low", "middle", "high"), c(24, 20, 16)), plot = rep(1:30, each = 2))
d$reference <- round(rgamma(60, 3, 3 / c(low = 40, middle = 120, high = 260)[d$stratum]), 1)
d$mapped <- round(300 * (1 - exp(-d$reference / 220)) * rlnorm(60, 0, 0.2), 1)
d$weight <- round(runif(60, 20, 400))
write.csv(d, "sample.csv", row.names = FALSE, quote = FALSE)

d$e <- d$mapped - d$reference
d$a <- abs(d$e)
d$s <- d$e^2
d$q <- d$reference^2
d$count <- c(low = 600, middle = 300, high = 40)[d$stratum]
d$w <- c(low = 6000 / 24, middle = 3000 / 20, high = 400 / 16)[d$stratum]
d$i <- findInterval(d$mapped, c(50, 150))
d$j <- findInterval(d$reference, c(50, 150))
d <- transform(d, l = abs(i - j), i0 = +(i == 0), i2 = +(i == 2), j0 = +(j == 0), j2 = +(j == 2))
designs <- list(
  simple = svydesign(~1, weights = rep(9400 / 60, 60), data = d),
  stratified = svydesign(~1, strata = ~stratum, weights = ~w, data = d),
  corrected = svydesign(~1, strata = ~stratum, weights = ~w, fpc = ~count, data = d),
  plots = svydesign(~plot, strata = ~stratum, weights = ~w, data = d),
  weights = svydesign(~1, strata = ~stratum, weights = ~weight, data = d)
)
rows <- lapply(names(designs), function(name) {
  design <- designs[[name]]
  means <- svymean(~ e + a + s + reference + q + l + i0 + i2 + j0 + j2, design)
  estimates <- list(
    bias = svymean(~e, design),
    mae = svymean(~a, design),
    rmse = svycontrast(means, quote(sqrt(s))),
    r2 = svycontrast(means, quote(1 - s / (q - reference^2))),
    mean = svymean(~reference, design),
    total = svytotal(~reference, design),
    range_bias = svymean(~e, subset(design, j == 1)),
    kappa_linear = svycontrast(means, quote(1 - l / (i0 + j0 - 2 * i0 * j0 + i2 + j2 - 2 * i2 * j2)))
  )
  data.frame(
    design = name, statistic = names(estimates),
    estimate = signif(sapply(estimates, coef), 10), se = signif(sapply(estimates, SE), 10)
  )
})
write.csv(do.call(rbind, rows), "expected.csv", row.names = FALSE, quote = FALSE)
