# Each target installs what it needs, outside the checkout. See docs/development.md.
#   QGIS=3.44|3.40|system   which QGIS to use; 3.44 if micromamba, mamba or conda is installed
#   ONLY=...                test paths and options; words in the names of benchmarks, or --headline

QGIS_PYTHON = QGIS=$(QGIS) sh scripts/qgis-python.sh
DEV_ENV = sh scripts/dev-env.sh
QT6_APT_PACKAGES = libegl1 libgl1 libglib2.0-0 libdbus-1-3 libxkbcommon0 libfontconfig1 fonts-dejavu-core

.PHONY: help setup demo test test-core test-qt6 lint zip bench translations docs screenshots

help: ## List these targets
	@sed -n 's/^\([a-z0-9-]*\): ## /\1	/p' Makefile | expand -t 14

setup: ## Install what `make test` needs, without running it
	@APT_PACKAGES='xvfb xauth' $(QGIS_PYTHON) --version

demo: ## Assess the example map and print the path of the report
	@$(QGIS_PYTHON) scripts/demo.py

test: ## Run the tests in real QGIS
	@APT_PACKAGES='xvfb xauth' $(QGIS_PYTHON) -m pytest $(ONLY)

test-core: ## Run the tests of core/ on the latest Python and libraries, with warnings as errors
	@$(DEV_ENV) pytest -W error tests/core $(ONLY)

test-qt6: ## Run the tests of the report viewer on PyQt6
	@APT_PACKAGES='$(QT6_APT_PACKAGES)' $(DEV_ENV) pytest tests/ui/test_report_in_qt.py --pyqt6 $(ONLY)

lint: ## Run ruff, mypy, the QGIS 4 name check and the plugin repository's security checks
	@$(DEV_ENV) sh scripts/lint.sh

zip: ## Build the plugin in dist/
	@python3 scripts/package.py dist

bench: ## Time the plugin and its peers
	@$(QGIS_PYTHON) benchmarks/run.py $(ONLY)

translations: ## Update i18n/*.ts from the code, and compile them
	@$(QGIS_PYTHON) scripts/translations.py

docs: ## Generate docs/algorithms.md from the algorithms, and the offline manual in help/
	@$(QGIS_PYTHON) scripts/algorithm_reference.py
	@$(DEV_ENV) python scripts/manual.py

screenshots: ## Run the walkthroughs, and copy their screenshots to docs/images
	@mkdir -p build
	@$(MAKE) -s test ONLY='tests/ui/test_walkthroughs_desktop.py --basetemp=build/screenshots'
	@cp build/screenshots/walkthroughs0/*/*.png docs/images
