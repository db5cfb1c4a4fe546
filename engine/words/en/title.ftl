### President's places, from first to last.

title-president = President
title-vice_president = Vice-President
title-citizen = Citizen
title-vice_scum = Vice-Scum
title-scum = Scum
