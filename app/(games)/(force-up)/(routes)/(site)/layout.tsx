export { SiteFrame as default } from "@/app/(site)/site-frame";
