# Recomputes the estimates of Thematic Accuracy with R's survey package.
# Run it in the directory of these files:  Rscript check.R
#
# units.csv      The rows of the sample, once for each analysis. Rows with one `unit` are one
#                sampling unit. `weight` is the area that a row represents. A row that was left out
#                has a reason and no weight. Units drawn outside the area assessed are also listed
#                as "outside", with a weight, because they count in the variance.
# strata.csv     The size of each stratum, its units, and the sum of their weights.
# regions.csv    The regions whose areas are known.
# factors.csv    Values per hectare, if there are totals.
# neighbours.csv Under balanced selection: units that are successive along the curve.
# estimates.csv  The reported estimates. This script writes survey.csv, with its own beside them.
#
# The survey package has no variance for balanced selection. For such a sample, `survey_se` is
# computed below from successive differences, and `random_se` is the package's own standard error,
# which takes the selection to be random and is usually larger.
#
# Standard errors differ slightly if Card's variance was chosen, after a top-up, or if a stratum has
# both unlabelled units and units outside the area assessed. Areas differ if a map was assessed with
# a simple random sample of plots and regions of known area: this script also post-stratifies them
# by the map's classes, and the reported areas are calibrated to the regions only.
suppressPackageStartupMessages(library(survey))
options(survey.lonely.psu = "remove") # a stratum of one unit has no variance; none is reported

read_table <- function(name, numbers) {
  table <- read.csv(name, colClasses = "character", na.strings = "", encoding = "UTF-8")
  numbers <- intersect(numbers, names(table))
  table[numbers] <- lapply(table[numbers], as.numeric)
  table
}

units <- read_table("units.csv", c("weight", "auxiliary"))
strata <- read_table(
  "strata.csv", c("size", "weight", "population", "auxiliary_mean", "random_share")
)
neighbours <- read_table("neighbours.csv", "weight")
regions <- read_table("regions.csv", "area")
factors <- read_table("factors.csv", c("value", "se"))
estimates <- read_table("estimates.csv", c("estimate", "se"))
is_fraction <- estimates$value_type[1] == "fraction"

build_design <- function(analysis) {
  rows <- units[units$analysis == analysis & !is.na(units$weight), ]
  sizes <- strata[strata$analysis == analysis, ]
  sizes <- sizes[match(rows$stratum, sizes$stratum), ]
  rows$auxiliary_mean <- sizes$auxiliary_mean
  rows$fpc <- sizes$population
  rows$random_share <- sizes$random_share
  design <- svydesign(~unit, strata = ~stratum, weights = ~weight, fpc = rows$fpc, data = rows)
  if (all(is.na(rows$post_stratum))) return(design)
  postStratify(design, ~post_stratum, xtabs(weight ~ post_stratum, rows)) # weights add up already
}

# Scale the weights in each region of known area to that area. Other rows keep their weights.
calibrate_regions <- function(design) {
  rows <- design$variables
  known <- regions[regions$region %in% rows$region[is.na(rows$left_out)], ]
  if (NROW(known) == 0) return(design)
  members <- sapply(known$region, function(region) is.na(rows$left_out) & rows$region %in% region)
  design$variables$members <- unname(1 * members)
  calibrate(design, ~ 0 + members, known$area)
}

# The share of each row that is `class`. A fraction is that of class 1, against class 0.
get_shares <- function(values, class) {
  shares <- as.numeric(if (is_fraction) values else values == class)
  if (is_fraction && class %in% "0") shares <- 1 - shares
  replace(shares, is.na(shares), 0)
}

# The sum of squares of one stratum's `deviations`, named by unit. Under balanced selection, it is
# mixed with the weighted squares of successive differences (Wolter 2007).
sum_squares <- function(deviations, part, is_balanced) {
  if (!is_balanced) return(sum(deviations^2))
  pairs <- neighbours[neighbours$analysis == part$analysis[1] & neighbours$first %in% part$unit, ]
  differences <- deviations[pairs$first] - deviations[pairs$second]
  part$random_share[1] * sum(deviations^2) + sum(pairs$weight * differences^2)
}

# The standard error of the total of `z` under balanced selection.
compute_balanced_se <- function(z, design) {
  rows <- design$variables
  rows$weight <- weights(design)
  groups <- rows[["members"]] # the totals that calibration fixes
  if (is.null(groups) && !is.null(rows[["post_stratum"]])) {
    groups <- 1 * outer(rows$post_stratum, unique(rows$post_stratum), "==")
  }
  rows$z <- if (is.null(groups)) z else lm.wfit(groups, z, rows$weight)$residuals
  sqrt(sum(sapply(split(rows, rows$stratum), function(part) {
    totals <- rowsum(part$weight * part$z, part$unit)[, 1]
    n <- length(totals)
    fpc <- if (is.null(part$fpc)) 1 else 1 - n / part$fpc[1]
    fpc * n / max(n - 1, 1) * sum_squares(totals - mean(totals), part, TRUE)
  })))
}

# The separate regression estimator (Cochran 1977, section 7.10), on the means of the units.
estimate_by_regression <- function(y, rows, is_balanced) {
  parts <- sapply(split(cbind(rows, y), rows$stratum), function(part) {
    means <- with(part, rowsum(weight * cbind(y, x = auxiliary - auxiliary_mean, 1), unit))
    fit <- lm(y ~ x, as.data.frame(means / means[, 3]))
    n <- nrow(means)
    fpc <- if (is.null(part$fpc)) 1 else 1 - n / part$fpc[1]
    size <- sum(part$weight)
    squares <- sum_squares(residuals(fit), part, is_balanced)
    c(size * coef(fit)[[1]], size^2 * fpc * squares / (n * (n - 2)))
  })
  c(sum(parts[1, ]), sqrt(sum(parts[2, ])))
}

# The estimate and standard error for one row of estimates.csv.
compute_estimate <- function(target, design, calibrated, is_balanced) {
  rows <- design$variables
  inside <- is.na(rows$left_out) & (is.na(target$region) | rows$region %in% target$region)
  estimate_total <- function(y) {
    uses_regression <- !is.null(rows[["auxiliary"]]) && target$quantity != "region_area"
    if (uses_regression) return(estimate_by_regression(y * inside, rows, is_balanced))
    total <- svytotal(cbind(y * inside), calibrated)
    c(coef(total), if (is_balanced) compute_balanced_se(y * inside, calibrated) else SE(total))
  }
  estimate_ratio <- function(y, x) {
    ratio <- svyratio(cbind(y * inside), cbind(x * inside), design)
    if (!is_balanced || !is.finite(coef(ratio))) return(c(coef(ratio), SE(ratio)))
    z <- (y - coef(ratio)[[1]] * x) * inside / sum(weights(design) * x * inside)
    c(coef(ratio), compute_balanced_se(z, design))
  }
  estimate_factor_total <- function(factors) {
    shares <- sapply(factors$class, get_shares, values = rows$reference)
    total <- estimate_total(c(shares %*% factors$value))
    areas <- apply(shares, 2, function(y) estimate_total(y)[1])
    c(total[1], sqrt(total[2]^2 + sum((areas * factors$se)^2)))
  }
  y <- get_shares(rows$reference, target$class)
  x <- get_shares(rows$mapped, target$class)
  switch(target$quantity,
    region_area = estimate_total(1),
    area = estimate_total(y),
    change = estimate_total(y - get_shares(rows$earlier, target$class)),
    transition = estimate_total(y * get_shares(rows$earlier, target$earlier_class)),
    total = estimate_factor_total(factors[factors$analysis == target$analysis, ]),
    area_proportion = estimate_ratio(y, 1),
    overall = estimate_ratio(
      if (is_fraction) 1 - abs(x - y) else get_shares(rows$mapped, rows$reference), 1
    ),
    users = estimate_ratio(pmin(x, y), x),
    producers = estimate_ratio(pmin(x, y), y)
  )
}

columns <- c("survey_estimate", "survey_se")
estimates[columns] <- NA_real_
for (analysis in unique(estimates$analysis)) {
  design <- build_design(analysis)
  calibrated <- calibrate_regions(design)
  is_balanced <- !is.null(design$variables[["random_share"]])
  for (index in which(estimates$analysis == analysis)) {
    target <- estimates[index, ]
    estimates[index, columns] <- compute_estimate(target, design, calibrated, is_balanced)
    if (is_balanced) {
      estimates[index, "random_se"] <- compute_estimate(target, design, calibrated, FALSE)[2]
    }
  }
}
write.csv(estimates, "survey.csv", row.names = FALSE, na = "")
print(estimates)
with(estimates, cat(
  "Largest difference in an estimate:", max(abs(survey_estimate - estimate), na.rm = TRUE),
  "\nLargest difference in a standard error:", max(0, abs(survey_se - se), na.rm = TRUE), "\n"
))
