/** The script settings.js defines this. */
declare const SETTINGS: import("./engine/calls").Settings;
