# Writes the cases models_*.json from seeded data, with the R packages pROC and ecospat.
# Run from the repository root:
#   micromamba create -y -p build/r-presence -c conda-forge r-proc r-ecospat r-jsonlite
#   build/r-presence/bin/Rscript tests/reference/presence_cases.R
suppressPackageStartupMessages({
  library(pROC)
  library(ecospat)
})
set.seed(18)

build_roc <- function(observed, score) roc(observed, score, levels = c(0, 1), direction = "<")

# pROC gives midpoints between scores. The threshold is the next observed score.
find_best_threshold <- function(observed, score) {
  best <- coords(build_roc(observed, score), "best", best.method = "youden", ret = "threshold")
  min(score[score > min(best$threshold)])
}

measure_performance <- function(observed, score, threshold, has_background) {
  predicted <- score >= threshold
  sensitivity <- mean(predicted[observed == 1])
  share <- mean(predicted[observed == 0])
  result <- list(
    auc = as.numeric(auc(build_roc(observed, score))), threshold = threshold,
    sensitivity = sensitivity, tss = sensitivity - share
  )
  if (!has_background) {
    return(c(result, specificity = 1 - share))
  }
  test <- binom.test(sum(predicted[observed == 1]), sum(observed), share, "greater")
  c(result, predicted_share = share, omission_p = as.numeric(test$p.value))
}

evaluate_model <- function(observed, score, fold, has_background) {
  curve <- build_roc(observed, score)
  presences <- score[observed == 1]
  available <- if (has_background) score[observed == 0] else score
  boyce <- ecospat.boyce(available, presences, PEplot = FALSE)
  thresholds <- list(
    tss = find_best_threshold(observed, score),
    p10 = unname(quantile(presences, 0.1)), minimum = min(presences)
  )
  stopifnot(abs(ecospat.mpa(presences, perc = 0.9) - thresholds$p10) < 6e-4)
  folds <- lapply(split(seq_along(fold), fold), function(rows) {
    threshold <- find_best_threshold(observed[-rows], score[-rows])
    measure_performance(observed[rows], score[rows], threshold, has_background)
  })
  mean_fold <- colMeans(do.call(rbind, lapply(folds, unlist)))
  result <- list(
    roc = list(auc = as.numeric(auc(curve)), se = sqrt(var(curve)), ci = ci.auc(curve)[c(1, 3)]),
    boyce_curve = list(scores = unname(boyce$HS), ratios = ifelse(is.finite(boyce$F.ratio), boyce$F.ratio, NA)),
    thresholds = lapply(thresholds, function(threshold) {
      measure_performance(observed, score, threshold, has_background)
    }),
    cross_validation = list(folds = folds, mean = as.list(mean_fold[names(mean_fold) != "omission_p"]))
  )
  if (!has_background) {
    points <- coords(curve, "all", ret = c("recall", "precision"))
    result$average_precision <- sum(-diff(points$recall) * head(points$precision, -1))
    bins <- findInterval(score, 1:9 / 10)
    result$calibration <- list(
      brier = mean((score - observed)^2), predicted = as.vector(tapply(score, bins, mean)),
      observed = as.vector(tapply(observed, bins, mean))
    )
  }
  list(result = result, boyce = boyce$cor)
}

write_case <- function(id, description, observed, scores, has_background) {
  fold <- sample(rep_len(1:4, length(observed)))
  models <- lapply(unname(scores), evaluate_model, observed = observed, fold = fold, has_background = has_background)
  pairs <- combn(length(scores), 2, simplify = FALSE, FUN = function(pair) {
    test <- roc.test(build_roc(observed, scores[[pair[1]]]), build_roc(observed, scores[[pair[2]]]), method = "delong", paired = TRUE)
    difference <- -diff(unname(test$estimate))
    z <- unname(test$statistic)
    list(
      a = pair[1] - 1, b = pair[2] - 1, difference = difference, se = difference / z, z = z,
      p = test$p.value, ci = as.numeric(test$conf.int)
    )
  })
  adjusted <- p.adjust(sapply(pairs, `[[`, "p"), "holm")
  pairs <- Map(function(pair, p) c(pair, p_holm = p), pairs, adjusted)
  case <- list(
    id = id, kind = "models", description = description,
    source = list(inputs = "generated", expected = list(
      roc = paste("pROC", packageVersion("pROC")),
      boyce = paste("ecospat", packageVersion("ecospat"), "(it rounds the index to 3 decimals)"),
      rest = R.version.string
    )),
    tolerance = list(rel = 1e-8, abs = 1e-9),
    inputs = list(observed = observed, has_background = has_background, fold = fold, scores = scores),
    expected = list(pairs = pairs, models = lapply(models, `[[`, "result")),
    boyce = sapply(models, `[[`, "boyce")
  )
  text <- jsonlite::toJSON(case, auto_unbox = TRUE, digits = NA, na = "null", pretty = TRUE)
  writeLines(text, file.path("tests", "reference", paste0(id, ".json")))
}

generate_scores <- function(habitat, digits) {
  lapply(c(sharp = 0.4, blurred = 1, noisy = 3), function(sd) {
    round(plogis(habitat + rnorm(length(habitat), sd = sd)), digits)
  })
}

habitat <- rnorm(240, -0.5, 1.5)
observed <- rbinom(240, 1, plogis(habitat))
write_case("models_absences", "Three models, with true absences.", observed, generate_scores(habitat, 5), FALSE)

available <- rnorm(20000, -1.5, 1.5)
habitat <- c(sample(available, 70, prob = plogis(available)), available[1:500])
observed <- rep(1:0, c(70, 500))
write_case("models_background", "Three models, with background points.", observed, generate_scores(habitat, 5), TRUE)
write_case("models_ties", "The same, with scores of two decimals.", observed, generate_scores(habitat, 2), TRUE)
