# Times one R package's fit with Sentei's settings, and prints a line a run: the seconds, and the model's error.
# Usage: Rscript peers.R JOB TABLE.csv RUNS
arguments <- commandArgs(trailingOnly = TRUE)
table <- read.csv(arguments[2])
features <- table[setdiff(names(table), c("y", "fold"))]
x <- as.matrix(features)
y <- table$y

parallel <- startsWith(arguments[1], "parallel ")
if (parallel) doMC::registerDoMC(2)

cv_glmnet <- function(..., error = function(model) min(model$cvm)) {
  list(fit = function() glmnet::cv.glmnet(x, y, foldid = table$fold, parallel = parallel, ...), error = error)
}

# On its own grid, glmnet stops short of 100 values.
senteis_grid <- function() max(abs(cor(x, y))) * sqrt(mean((y - mean(y))^2)) * 1e-4^seq(0, 1, length.out = 100)

peer <- switch(sub("^parallel ", "", arguments[1]),
  "whole lasso" = cv_glmnet(lambda = senteis_grid()),
  "lasso" = cv_glmnet(),
  "ridge" = cv_glmnet(alpha = 0),
  "logistic" = cv_glmnet(
    family = "binomial", keep = TRUE,
    error = function(model) mean((model$fit.preval[, model$index["min", ]] > 0) != y)
  ),
  "leaps" = list(
    fit = function() leaps::regsubsets(x, y, nvmax = ncol(x)),
    error = function(model) summary(model)$rss[5]
  ),
  "rpart" = list(
    fit = function() {
      rpart::rpart(y ~ ., features, cp = 0, minbucket = 5, minsplit = 10, maxdepth = 30,
                   maxcompete = 0, maxsurrogate = 0, xval = table$fold)
    },
    error = function(model) min(model$cptable[, "xerror"]) * mean((y - mean(y))^2)
  ),
  "ranger" = list(
    fit = function() ranger::ranger(x = x, y = factor(y), num.trees = 300, num.threads = 2, seed = 1),
    error = function(model) model$prediction.error
  ),
  "gbm" = list(
    # interaction.depth counts splits.
    fit = function() {
      gbm::gbm.fit(x, y, distribution = "bernoulli", n.trees = 500, interaction.depth = 5, shrinkage = 0.1,
                   n.minobsinnode = 5, bag.fraction = 1, keep.data = FALSE, verbose = FALSE)
    },
    error = function(model) mean((model$fit > 0) != y)
  )
)

# The first fit also loads the package.
invisible(peer$fit())
for (run in seq_len(as.integer(arguments[3]))) {
  # system.time counts only whole milliseconds.
  invisible(gc())
  start <- Sys.time()
  model <- peer$fit()
  seconds <- as.numeric(Sys.time() - start, units = "secs")
  cat(seconds, peer$error(model), "\n")
}
