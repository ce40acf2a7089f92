// The script of the pages that have none of their own.
import "../site/every-page";
