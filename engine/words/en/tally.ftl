### What a person's record counts in each game. Each is a label beside a number.

tally-contracts_bid = Contracts bid
tally-contracts_made = Contracts made
tally-nils_bid = Nils bid
tally-nils_made = Nils made
tally-bags = Bags
# The rounds that they finished in each place.
tally-president = As President
tally-vice_president = As Vice-President
tally-citizen = As Citizen
tally-vice_scum = As Vice-Scum
tally-scum = As Scum
