// What sites call an item's picture, its summary and its link, with the surest name first.

export const PICTURE_FIELDS = [
  'photo',
  'image',
  'image.url',
  'image.src',
  'image.path',
  'img',
  'avatar',
  'picture',
  'headshot',
  'portrait',
  'profile.image',
  'pic',
  'thumbnail',
  'teaser',
  'header.teaser',
  'logo',
];
export const SUMMARY_FIELDS = ['summary', 'description', 'excerpt', 'subtitle'];
export const LINK_FIELDS = [
  'link.url',
  'link',
  'url',
  'external_link',
  'redirect',
  'website',
  'webpage',
  'href',
  'page',
];
