#include "draw/palette.h"

#define TINT(rgb, alpha)                                                                           \
  {                                                                                                \
    ((rgb) >> 16) / 255.0, ((rgb) >> 8 & 0xff) / 255.0, ((rgb) &0xff) / 255.0, (alpha)             \
  }
#define HEX(rgb) TINT (rgb, 1)

const RtPalette rt_palette_light = {
  .paper = HEX (0xffffff),
  .ink = HEX (0x241f31),
  .muted = HEX (0x6b6a71),
  .faint = HEX (0xa9a8ad),
  .hairline = HEX (0xd9d8dc),
  .shade = HEX (0xf0efec),
  .placed = HEX (0x1c71d8),
  .deduced = HEX (0x813d9c),
  .pruned = HEX (0xc01c28),
  .solution = HEX (0x1b8553),
  .heat = HEX (0xe66100),
  .on_color = HEX (0xffffff),
  .veil = TINT (0xffffff, 0.66),
  .shadow = TINT (0x6b6a71, 0.26),
};

const RtPalette rt_palette_dark = {
  .paper = HEX (0x303030),
  .ink = HEX (0xf6f5f4),
  .muted = HEX (0xb0afb3),
  .faint = HEX (0x77767b),
  .hairline = HEX (0x4d4c50),
  .shade = HEX (0x3d3d3f),
  .placed = HEX (0x78aeed),
  .deduced = HEX (0xdc8add),
  .pruned = HEX (0xff7b63),
  .solution = HEX (0x57e389),
  .heat = HEX (0xffa348),
  .on_color = HEX (0x1e1e1e),
  .veil = TINT (0x303030, 0.36),
  .shadow = TINT (0x000000, 0.62),
};

const RtPalette rt_palette_ink_saving = {
  .paper = HEX (0xffffff),
  .ink = HEX (0x000000),
  .muted = HEX (0x777777),
  .faint = HEX (0xaaaaaa),
  .hairline = HEX (0xc8c8c8),
  .shade = HEX (0xf4f4f4),
  .placed = HEX (0x555555),
  .deduced = HEX (0x555555),
  .pruned = HEX (0x666666),
  .solution = HEX (0x444444),
  .heat = HEX (0x999999),
  .on_color = HEX (0xffffff),
  .veil = TINT (0xffffff, 0.66),
  .shadow = TINT (0x777777, 0.26),
};

static void
deepen (RtColor *color, RtColor ink, double share)
{
  color->red += (ink.red - color->red) * share;
  color->green += (ink.green - color->green) * share;
  color->blue += (ink.blue - color->blue) * share;
}

RtPalette
rt_palette_sharpen (RtPalette palette)
{
  RtColor *greys[] = { &palette.muted, &palette.faint, &palette.hairline };
  RtColor *colors[] = { &palette.placed, &palette.deduced, &palette.pruned, &palette.solution,
                        &palette.heat };

  for (guint i = 0; i < G_N_ELEMENTS (greys); i++)
    deepen (greys[i], palette.ink, 0.5);
  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    deepen (colors[i], palette.ink, 0.28);
  return palette;
}

RtColor
rt_palette_get_event_color (const RtPalette *palette, RtEventType type)
{
  switch (type) {
  case RT_EVENT_PLACE:
  case RT_EVENT_PASS:
    return palette->placed;
  case RT_EVENT_PRUNE:
    return palette->pruned;
  case RT_EVENT_SOLUTION:
    return palette->solution;
  case RT_EVENT_DEDUCE:
  case RT_EVENT_RECALL:
    return palette->deduced;
  default:
    return palette->muted;
  }
}
