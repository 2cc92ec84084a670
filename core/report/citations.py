"""The works that reports cite, and a methods section that lists only those it cites."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from ..i18n import tr
from .document import DocumentBlock, Heading, Note, Paragraph, Section
from .version import PRODUCT, read_version


@dataclass(frozen=True)
class Citation:
    cited_as: str
    reference: str


class MethodsParagraph:
    """Collects the sentences of a methods paragraph and the works that they cite."""

    def __init__(self) -> None:
        self._sentences: list[str] = []
        self._works: set[Citation] = set()

    def add_sentence(self, sentence: str, cite: Iterable[Citation] = (), **values: object) -> None:
        """Add `sentence`, filled with `values`; its `{cite}` lists the works in `cite`."""
        works = list(cite)
        self._works.update(works)
        citations = "; ".join(work.cited_as for work in works)
        self._sentences.append(sentence.format(cite=citations, **values))

    def build_section(self) -> Section:
        """Return the paragraph, followed by its references."""
        software = tr("The analysis was made on {date} with {product} {version}.")
        values = {"date": date.today(), "product": PRODUCT, "version": read_version()}
        sentences = [*self._sentences, software.format(**values)]
        blocks: list[DocumentBlock] = [Paragraph(" ".join(sentences))]
        if references := sorted(work.reference for work in self._works):
            blocks += [Heading(tr("References")), *map(Note, references)]
        return Section("methods", tr("Methods"), blocks)


ALLOUCHE_2006 = Citation(
    "Allouche et al. 2006",
    "Allouche, O., Tsoar, A. and Kadmon, R. (2006). Assessing the accuracy of species "
    "distribution models: prevalence, kappa and the true skill statistic (TSS). Journal of "
    "Applied Ecology 43, 1223–1232.",
)
BOWKER_1948 = Citation(
    "Bowker 1948",
    "Bowker, A. H. (1948). A test for symmetry in contingency tables. Journal of the American "
    "Statistical Association 43, 572–574.",
)
CARD_1982 = Citation(
    "Card 1982",
    "Card, D. H. (1982). Using known map category marginal frequencies to improve estimates of "
    "thematic map accuracy. Photogrammetric Engineering and Remote Sensing 48, 431–439.",
)
CLOPPER_1934 = Citation(
    "Clopper and Pearson 1934",
    "Clopper, C. J. and Pearson, E. S. (1934). The use of confidence or fiducial limits "
    "illustrated in the case of the binomial. Biometrika 26, 404–413.",
)
COCHRAN_1977 = Citation(
    "Cochran 1977",
    "Cochran, W. G. (1977). Sampling Techniques, 3rd edition. Wiley, New York.",
)
COHEN_1960 = Citation(
    "Cohen 1960",
    "Cohen, J. (1960). A coefficient of agreement for nominal scales. Educational and "
    "Psychological Measurement 20, 37–46.",
)
COHEN_1968 = Citation(
    "Cohen 1968",
    "Cohen, J. (1968). Weighted kappa: nominal scale agreement with provision for scaled "
    "disagreement or partial credit. Psychological Bulletin 70, 213–220.",
)
DONNER_2012 = Citation(
    "Donner and Zou 2012",
    "Donner, A. and Zou, G. Y. (2012). Closed-form confidence intervals for functions of the "
    "normal mean and standard deviation. Statistical Methods in Medical Research 21, 347–359.",
)
EFRON_1979 = Citation(
    "Efron 1979",
    "Efron, B. (1979). Bootstrap methods: another look at the jackknife. Annals of Statistics 7, "
    "1–26.",
)
FLEISS_1969 = Citation(
    "Fleiss et al. 1969",
    "Fleiss, J. L., Cohen, J. and Everitt, B. S. (1969). Large sample standard errors of kappa "
    "and weighted kappa. Psychological Bulletin 72, 323–327.",
)
GART_1990 = Citation(
    "Gart and Nam 1990",
    "Gart, J. J. and Nam, J. (1990). Approximate interval estimation of the difference in binomial "
    "parameters: correction for skewness and extension to multiple tables. Biometrics 46, 637–643.",
)
GWET_2008 = Citation(
    "Gwet 2008",
    "Gwet, K. L. (2008). Computing inter-rater reliability and its variance in the presence of "
    "high agreement. British Journal of Mathematical and Statistical Psychology 61, 29–48.",
)
KORN_1998 = Citation(
    "Korn and Graubard 1998",
    "Korn, E. L. and Graubard, B. I. (1998). Confidence intervals for proportions with small "
    "expected number of positive counts estimated from survey data. Survey Methodology 24, "
    "193–201.",
)
MCNEMAR_1947 = Citation(
    "McNemar 1947",
    "McNemar, Q. (1947). Note on the sampling error of the difference between correlated "
    "proportions or percentages. Psychometrika 12, 153–157.",
)
OLOFSSON_2014 = Citation(
    "Olofsson et al. 2014",
    "Olofsson, P., Foody, G. M., Herold, M., Stehman, S. V., Woodcock, C. E. and Wulder, M. A. "
    "(2014). Good practices for estimating area and assessing accuracy of land change. Remote "
    "Sensing of Environment 148, 42–57.",
)
PONTIUS_2011 = Citation(
    "Pontius and Millones 2011",
    "Pontius, R. G., Jr. and Millones, M. (2011). Death to Kappa: birth of quantity disagreement "
    "and allocation disagreement for accuracy assessment. International Journal of Remote Sensing "
    "32, 4407–4429.",
)
PONTIUS_2014 = Citation(
    "Pontius and Santacruz 2014",
    "Pontius, R. G., Jr. and Santacruz, A. (2014). Quantity, exchange, and shift components of "
    "difference in a square contingency table. International Journal of Remote Sensing 35, "
    "7543–7554.",
)
STEHMAN_2014 = Citation(
    "Stehman 2014",
    "Stehman, S. V. (2014). Estimating area and map accuracy for stratified random sampling when "
    "the strata are different from the map classes. International Journal of Remote Sensing 35, "
    "4923–4939.",
)
STORY_1986 = Citation(
    "Story and Congalton 1986",
    "Story, M. and Congalton, R. G. (1986). Accuracy assessment: a user's perspective. "
    "Photogrammetric Engineering and Remote Sensing 52, 397–399.",
)
THOMPSON_1987 = Citation(
    "Thompson 1987",
    "Thompson, S. K. (1987). Sample size for estimating multinomial proportions. The American "
    "Statistician 41, 42–46.",
)
TORTORA_1978 = Citation(
    "Tortora 1978",
    "Tortora, R. D. (1978). A note on sample size estimation for multinomial populations. The "
    "American Statistician 32, 100–102.",
)
WOLTER_2007 = Citation(
    "Wolter 2007",
    "Wolter, K. M. (2007). Introduction to Variance Estimation, 2nd edition. Springer, New York.",
)
ZOU_2008 = Citation(
    "Zou and Donner 2008",
    "Zou, G. Y. and Donner, A. (2008). Construction of confidence limits about effect measures: a "
    "general approach. Statistics in Medicine 27, 1693–1702.",
)
COCHRAN_1950 = Citation(
    "Cochran 1950",
    "Cochran, W. G. (1950). The comparison of percentages in matched samples. Biometrika 37, "
    "256–266.",
)
CONGALTON_1983 = Citation(
    "Congalton and Mead 1983",
    "Congalton, R. G. and Mead, R. A. (1983). A quantitative method to test for consistency and "
    "correctness in photointerpretation. Photogrammetric Engineering and Remote Sensing 49, 69–74.",
)
DELONG_1988 = Citation(
    "DeLong et al. 1988",
    "DeLong, E. R., DeLong, D. M. and Clarke-Pearson, D. L. (1988). Comparing the areas under two "
    "or more correlated receiver operating characteristic curves: a nonparametric approach. "
    "Biometrics 44, 837–845.",
)
FLEISS_1971 = Citation(
    "Fleiss 1971",
    "Fleiss, J. L. (1971). Measuring nominal scale agreement among many raters. Psychological "
    "Bulletin 76, 378–382.",
)
FLEISS_1981 = Citation(
    "Fleiss 1981",
    "Fleiss, J. L. (1981). Statistical Methods for Rates and Proportions, 2nd edition. Wiley, "
    "New York.",
)
HIRZEL_2006 = Citation(
    "Hirzel et al. 2006",
    "Hirzel, A. H., Le Lay, G., Helfer, V., Randin, C. and Guisan, A. (2006). Evaluating the "
    "ability of habitat suitability models to predict species presences. Ecological Modelling "
    "199, 142–152.",
)
OBUCHOWSKI_1997 = Citation(
    "Obuchowski 1997",
    "Obuchowski, N. A. (1997). Nonparametric analysis of clustered ROC curve data. Biometrics 53, "
    "567–578.",
)
PHILLIPS_2006 = Citation(
    "Phillips et al. 2006",
    "Phillips, S. J., Anderson, R. P. and Schapire, R. E. (2006). Maximum entropy modeling of "
    "species geographic distributions. Ecological Modelling 190, 231–259.",
)
HOLM_1979 = Citation(
    "Holm 1979",
    "Holm, S. (1979). A simple sequentially rejective multiple test procedure. Scandinavian "
    "Journal of Statistics 6, 65–70.",
)
HALL_1992 = Citation(
    "Hall 1992", "Hall, P. (1992). The Bootstrap and Edgeworth Expansion. Springer, New York."
)
