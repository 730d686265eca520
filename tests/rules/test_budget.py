import pytest

from parsing.settings import read_budget
from rules.building.audit import audit
from rules.building.budget import Budget, balance
from rules.sheet import Sheet, Trait


def test_a_budget_reads_back_as_it_is_written():
    budget = read_budget("3 attributes, 30 Skill levels; 2 gifts and 2400 powers 1 fault")
    assert budget == Budget(3, 30, 2, 2400, 1) == read_budget(str(budget))


@pytest.mark.parametrize(
    "text", ["", "3", "3 skills, 4 skills", "-3 skills", "3 skills, lots of gifts", "3 wishes"]
)
def test_a_budget_is_understood_whole_or_not_at_all(text):
    with pytest.raises(ValueError):  # noqa: PT011
        read_budget(text)


def test_levels_gifts_and_extra_faults_are_traded():
    sheet = Sheet("Max", (Trait("Strength", 3, "attribute"),), faults=("Vain", "Slow"))
    assert balance(audit(sheet), Budget(skills=3, faults=1)).is_within
    assert balance(audit(sheet), Budget(skills=3, faults=2)).skill_levels_over == 6
    assert balance(audit(sheet), Budget(gifts=9, faults=3)).faults_short == 1
