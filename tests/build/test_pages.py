"""Each language's page, as a search engine or a link preview reads it: with no script running."""

import re
from html import unescape

import pytest

from builder import catalogues, page
from builder.project import FONT

SITE = "https://example.org/mahjong/"
CATALOGUES = catalogues.read()
ADDRESSES = {"x-default": SITE} | {tag: f"{SITE}{tag}/" for tag in ("en", *CATALOGUES)}


@pytest.fixture(scope="module")
def files():
    return {name: data.decode(errors="replace") for name, data in page.assets(FONT, SITE)[0].items()}


def test_each_page_has_its_own_title_preview_and_guide(files):
    english = unescape(files["index.html"])
    title, description = re.search(r'<title>(.*)</title>\s*<meta [^>]*content="(.*)">', english).groups()
    guide = re.findall(r">([^<>]+)<", english.partition('id="guide"')[2].partition("</section>")[0])
    assert len(guide) > 50
    for tag, catalogue in CATALOGUES.items():
        html = unescape(files[f"{tag}/index.html"])
        assert f'<html lang="{tag}" dir="{"rtl" if tag == "ar" else "ltr"}"' in html
        assert f"<title>{catalogue[title].string}</title>" in html
        assert f'"og:title" content="{catalogue[title].string}"' in html
        assert html.count(f'description" content="{catalogue[description].string}"') == 2
        for text in filter(catalogue.__contains__, filter(None, map(str.strip, guide))):
            assert catalogue[text].string in html


def test_the_pages_have_the_same_elements_so_that_words_can_be_copied_between_them(files):
    shapes = {
        tuple(re.findall(r"<(?!base)(\w+)", html)) for name, html in files.items() if name.endswith(".html")
    }
    assert len(shapes) == 1


def test_the_pages_name_each_other_and_the_sitemap_names_them_all(files):
    for address in ADDRESSES.values():
        html = files[f"{address.removeprefix(SITE)}index.html"]
        assert dict(re.findall(r'hreflang="(.+)" href="(.+)"', html)) == ADDRESSES
        assert f'<link rel="canonical" href="{address}">' in html
    assert re.findall("<loc>(.+)</loc>", files["sitemap.xml"]) == list(ADDRESSES.values())


def test_without_the_sites_address_nothing_claims_one(site):
    assert not (site / "sitemap.xml").exists()
    assert "hreflang" not in (site / "ja/index.html").read_text(encoding="utf-8")
