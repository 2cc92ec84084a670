"""The colours of reports, distinguishable under colour blindness, and their style sheets."""

import numpy as np

INK = "#1f2933"
MUTED = "#5b6673"
RULE = "#dde2e7"
MATRIX_RULE = "#eef1f4"
STRIPE = "#f5f7f9"
BLUE = "#1f6aa5"
ORANGE = "#d9730d"
LIGHT_BLUE = "#74abd8"
GREY = "#aab3bd"
SERIES = (BLUE, ORANGE, "#009e73", "#cc79a7", "#56b4e9", "#5b6673", "#e6c229", "#000000")

# Heatmap shades, light to dark. Black text is legible on all of them.
_AGREEMENT_SHADES = ("#e9f2fa", "#d6e7f5", "#c0daef", "#a8cbe8", "#8fbce0", "#74abd8")
_ERROR_SHADES = ("#fef5ea", "#fde7cc", "#fcd5a8", "#f9c083", "#f5a95e", "#ee9140")
MATRIX_SHADES = ("#ffffff", *_AGREEMENT_SHADES, *_ERROR_SHADES)


def get_shade_indices(matrix: np.ndarray) -> np.ndarray:
    """Return each cell's index in `MATRIX_SHADES`: 0 if empty, darker for more of its row."""
    totals, shade_count = matrix.sum(axis=1, keepdims=True), len(_ERROR_SHADES)
    shares = matrix / np.where(totals > 0, totals, 1)
    is_diagonal = np.eye(len(matrix), dtype=bool)
    # The square root separates the small shares, where most errors lie.
    strengths = np.where(is_diagonal, shares, np.sqrt(shares) * 1.25)
    levels = np.minimum(strengths * shade_count, shade_count - 1).astype(np.uint8)
    return np.where(matrix > 0, 1 + levels + shade_count * ~is_diagonal, 0)


# QTextBrowser drops every rule after one it cannot parse, so this sheet holds only what it knows.
COMMON_CSS = f"""
body {{ font-family: Arial; font-size: 14px; color: {INK}; background-color: #ffffff; }}
h1 {{ font-size: 26px; font-weight: 600; margin-top: 0; margin-bottom: 2px; }}
h2 {{ font-size: 19px; font-weight: 600; margin-top: 34px; margin-bottom: 8px; }}
h3 {{ font-size: 15px; font-weight: 600; margin-top: 22px; margin-bottom: 4px; }}
p {{ margin-top: 8px; margin-bottom: 8px; }}
li {{ margin-bottom: 4px; }}
a {{ color: {BLUE}; text-decoration: none; }}
a.cell {{ color: {INK}; }}
.muted {{ color: {MUTED}; }}
p.subtitle {{ color: {MUTED}; margin-top: 0; margin-bottom: 14px; }}
p.lead {{ font-size: 16px; }}
p.note {{ font-size: 12px; color: {MUTED}; margin-top: 6px; }}
p.caption {{ font-size: 13px; margin-top: 16px; margin-bottom: 6px; }}
p.contents {{ font-size: 13px; color: {MUTED}; margin-top: 18px; }}
table {{ border-collapse: collapse; }}
table.data td, table.data th {{ font-size: 13px; padding: 4px 8px; }}
table.data td {{ border-bottom: 1px solid {RULE}; }}
table.data th {{ font-size: 12px; font-weight: 600; color: {MUTED};
  border-bottom: 1px solid {MUTED}; }}
table.data th.span {{ color: {INK}; border-bottom: 1px solid {RULE}; }}
table.data td.first, table.data th.first {{ border-left: 1px solid {RULE}; }}
table.wide td, table.wide th {{ font-size: 12px; padding: 4px 4px; }}
td.n {{ white-space: nowrap; }}
table.callout {{ margin-top: 8px; margin-bottom: 8px; }}
td.warning {{ padding: 8px 12px; background-color: #fdf3e4; border-left: 3px solid {ORANGE}; }}
td.remark {{ padding: 8px 12px; background-color: #f3f6f9; border-left: 3px solid {GREY}; }}
table.tiles {{ margin-top: 12px; margin-bottom: 12px; }}
table.tiles td {{ padding: 10px 14px; background-color: #f3f6f9; border: 3px solid #ffffff; }}
span.value {{ font-size: 26px; font-weight: 600; }}
span.small {{ font-size: 12px; color: {MUTED}; }}
table.roomy td, table.roomy th {{ font-size: 13px; padding: 5px 8px; }}
table.close td, table.close th {{ font-size: 11px; padding: 3px 4px; }}
table.dense td, table.dense th {{ font-size: 9px; padding: 1px 1px; }}
table.matrix td {{ border: 1px solid {MATRIX_RULE}; white-space: nowrap; }}
table.matrix th {{ font-weight: 400; }}
th.row, th.totals, table.close th, table.dense th {{ white-space: nowrap; }}
"""

# The first rule here is one that QTextBrowser cannot parse, which hides the whole sheet from it.
BROWSER_CSS = f"""
@media screen and (min-width: 0) {{
  body {{ max-width: 860px; margin: 0 auto; padding: 32px 24px; }}
  div.scroll {{ overflow-x: auto; }}
}}
html {{ color-scheme: light; -webkit-print-color-adjust: exact; print-color-adjust: exact; }}
body {{ font-family: Arial, sans-serif; line-height: 1.45; overflow-wrap: break-word; }}
h1 {{ line-height: 1.2; }}
h2 {{ border-top: 1px solid {RULE}; padding-top: 18px; }}
h2, h3, h2 + p, h3 + p, p.caption {{ break-after: avoid; }}
table {{ font-variant-numeric: tabular-nums; }}
table.data, table.matrix {{ line-height: 1.3; }}
table.matrix th {{ box-sizing: border-box; }}
tr, div.keep, table.callout, table.matrix {{ break-inside: avoid; }}
table.tiles {{ table-layout: fixed; }}
td.t, td.warning, td.remark, table.tiles td {{ overflow-wrap: anywhere; }}
td.t {{ min-width: 9em; }}
img {{ max-width: 100%; height: auto; }}
a:hover {{ text-decoration: underline; }}
p.contents a {{ white-space: nowrap; }}
a.cell {{ pointer-events: none; }}
span.swatch {{ display: inline-block; width: .8em; height: .8em; overflow: hidden;
  text-indent: 2em; border-radius: 2px; background: currentColor; margin-right: .15em;
  box-shadow: inset 0 0 0 1px rgba(0, 0, 0, .25); vertical-align: -.05em; user-select: none; }}
@media print {{
  body {{ margin: 0; zoom: .85; }}
  p.contents {{ display: none; }}
  table.data td {{ padding-top: 2px; padding-bottom: 2px; }}
  a {{ color: inherit; }}
}}
@page {{ margin: 16mm 14mm; }}
"""
